// A number from text, in the forms that the program reads, and rounded once.
import { Exact } from "./exact.js";

/** A float has 24 bits, and its least is 2⁻¹⁴⁹. `fround` then only overflows. @param {Exact} number */
const nearestFloat = (number) => Math.fround(number.toNumber(24, -149));

/** Its last bit is set if any were dropped, so it rounds as the decimal does. @type {(digits: string, tens: number) => Exact} */
function decimal(digits, tens) {
  if (tens >= 0) return new Exact(BigInt(digits) * 10n ** BigInt(tens));
  const [places, divisor] = [64 - 4 * tens, 10n ** BigInt(-tens)];
  const scaled = BigInt(digits) << BigInt(places);
  return new Exact(2n * (scaled / divisor) + (scaled % divisor > 0n ? 1n : 0n), -places - 1);
}

/** @param {string} text Without a sign. */
function sizeIn(text) {
  const [, whole, fraction, tens = "0", f] =
    /^(?=\.?\d)(\d*)\.?(\d*)(?:e([+-]?\d+))?(f?)$/.exec(text) ?? [];
  if (whole !== undefined) {
    const double = Number(text.replace("f", ""));
    if (!f || double === 0 || double === Infinity) return double;
    return nearestFloat(decimal(whole + fraction, Number(tens) - fraction.length));
  }
  // Without an exponent, a last f is a digit.
  const hex = /^0x(?=\.?[\da-f])([\da-f]*)\.?([\da-f]*)(?:p([+-]?\d+)(f?))?$/.exec(text);
  if (!hex) return NaN;
  const number = new Exact(BigInt(`0x${hex[1]}${hex[2]}`), Number(hex[3] ?? 0) - 4 * hex[2].length);
  return hex[4] ? nearestFloat(number) : number.toNumber();
}

/** NaN for other text. @param {string} text */
export function numberIn(text) {
  const plain = text.trim().replace(/[−–]/g, "-").toLowerCase();
  const size = sizeIn(plain.replace(/^[+-]/, ""));
  return plain.startsWith("-") ? -size : size;
}

/** Whether it would be a number, but for a decimal comma. @param {string} text */
export const hasDecimalComma = (text) =>
  text.includes(",") && !Number.isNaN(numberIn(text.replaceAll(".", "").replace(",", ".")));

/** @param {string} text */
export const isNumeric = (text) => !Number.isNaN(numberIn(text)) || hasDecimalComma(text);
