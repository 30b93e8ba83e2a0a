// Numbers of any size, and vectors of them. In doubles, a picture would be wrong just where the
// textbook is. Sums and products are exact; quotients and roots have more bits than doubles span.

const precision = 2400;
const shownDigits = 6;

/** @param {bigint} whole */
function bitsIn(whole) {
  const digits = whole.toString(16).replace("-", "");
  return 4 * digits.length + 28 - Math.clz32(parseInt(digits[0], 16));
}

/** `whole` · 2^`exponent`. */
export class Exact {
  /** @param {bigint} whole */
  constructor(whole, exponent = 0) {
    this.whole = whole;
    this.exponent = whole === 0n ? 0 : exponent;
    this.sign = Math.sign(Number(whole));
  }

  /** @param {Exact} other */
  plus(other) {
    const exponent = Math.min(this.exponent, other.exponent);
    const [a, b] = [this, other].map((term) => term.whole << BigInt(term.exponent - exponent));
    return new Exact(a + b, exponent);
  }

  /** @param {Exact} other */
  minus(other) {
    return this.plus(new Exact(-other.whole, other.exponent));
  }

  /** @param {Exact} other */
  times(other) {
    return new Exact(this.whole * other.whole, this.exponent + other.exponent);
  }

  /** @param {Exact} other */
  over(other) {
    const shift = precision + bitsIn(other.whole) - bitsIn(this.whole);
    const whole = (this.whole << BigInt(shift)) / other.whole;
    return new Exact(whole, this.exponent - shift - other.exponent);
  }

  abs() {
    return new Exact(this.whole * BigInt(this.sign), this.exponent);
  }

  /** Zero, if it is only what a quotient's last bits left of `larger`. @param {Exact} larger */
  beside(larger) {
    return this.scale < larger.scale - precision + 100 ? zero : this;
  }

  /** By Newton's steps, from above. */
  sqrt() {
    if (this.sign <= 0) return zero;
    const exponent = Math.floor((this.exponent + bitsIn(this.whole)) / 2) - precision;
    const square = this.whole << BigInt(this.exponent - 2 * exponent);
    for (let root = 2n << BigInt(precision); ; ) {
      const next = (root + square / root) / 2n;
      if (next >= root) return new Exact(root, exponent);
      root = next;
    }
  }

  /** About log₂ of its size. */
  get scale() {
    return this.exponent + bitsIn(this.whole);
  }

  /** The nearest double, or the nearest number of fewer `bits` whose last is at least 2^`lowest`. */
  toNumber(bits = 53, lowest = -1074) {
    if (this.sign === 0 || this.scale < lowest) return this.sign * 0;
    if (this.scale > 1024) return this.sign * Infinity;
    const last = Math.max(this.scale - bits, lowest, this.exponent);
    const [size, shift] = [this.abs().whole, BigInt(last - this.exponent)];
    const kept = size >> shift;
    // Twice what is dropped, with a tie broken toward an even result.
    const roundsUp = 2n * (size - (kept << shift)) + (kept & 1n) > 1n << shift;
    return this.sign * Number(roundsUp ? kept + 1n : kept) * 2 ** last;
  }

  /** A double with a short name has that name. Any other is rounded to six digits, with "…" if it has more. */
  toString() {
    if (this.sign === 0) return "0";
    const double = Math.abs(this.toNumber());
    const isShort = Number.isFinite(double) && Number(double.toPrecision(shownDigits)) === double;
    const { digits, tens } =
      isShort && exact(double).minus(this.abs()).sign === 0
        ? shortestOf(double)
        : digitsOf(this.abs());
    const rounded = Math.round(
      Number(
        `${digits.slice(0, shownDigits).padEnd(shownDigits, "0")}.${digits[shownDigits] ?? 0}`,
      ),
    );
    const power = tens + String(rounded).length - shownDigits;
    const isPlain = power >= -4 && power < shownDigits;
    const lead = Number(`0.${rounded}e${isPlain ? power + 1 : 1}`);
    const text = /[1-9]/.test(digits.slice(shownDigits))
      ? `${lead.toPrecision(shownDigits)}…`
      : lead;
    return `${this.sign < 0 ? "-" : ""}${text}${isPlain ? "" : `e${power}`}`;
  }
}

/** The fewest digits that name it, and the power of ten of the first. @param {number} positive */
export function shortestOf(positive) {
  const [digits, tens] = positive.toExponential().split("e");
  return { digits: digits.replace(".", ""), tens: Number(tens) };
}

/** The same, with its first 400 digits. @param {Exact} positive */
function digitsOf({ whole, exponent, scale }) {
  const places = 400 - Math.floor(scale * Math.log10(2));
  const power = 10n ** BigInt(Math.abs(places));
  const [above, below] = places > 0 ? [power, 1n] : [1n, power];
  const digits = String((((whole * above) << BigInt(exponent + 1)) / below + 1n) / 2n);
  return { digits, tens: digits.length - 1 - places };
}

/** @param {number} finite */
export function exact(finite) {
  const [bits] = new BigUint64Array(Float64Array.of(Math.abs(finite)).buffer);
  const biased = Number(bits >> 52n);
  const whole = BigInt.asUintN(52, bits) + (biased > 0 ? 1n << 52n : 0n);
  return new Exact(finite < 0 ? -whole : whole, Math.max(biased, 1) - 1075);
}

export const zero = exact(0);
export const one = exact(1);

/** @type {(...numbers: Exact[]) => Exact} */
export const greatest = (...numbers) => numbers.reduce((a, b) => (b.minus(a).sign > 0 ? b : a));

/** @type {(...numbers: Exact[]) => Exact} */
export const least = (...numbers) => numbers.reduce((a, b) => (b.minus(a).sign < 0 ? b : a));

/** The first item with the least measure. @type {<Item>(items: Item[], measureOf: (item: Item) => Exact) => Item} */
export const leastBy = (items, measureOf) =>
  items.reduce((best, next) => (measureOf(next).minus(measureOf(best)).sign < 0 ? next : best));

/** Of some exact numbers, the one that was rounded to `double`. @type {(numbers: Exact[], double: number) => Exact} */
export const nearestOf = (numbers, double) =>
  leastBy(numbers, (number) => number.minus(exact(double)).abs());

export class Vec {
  /** @param {Exact} x @param {Exact} y */
  constructor(x, y) {
    this.x = x;
    this.y = y;
  }

  /** This + `t` · `way`. @param {Vec} way */
  plus(way, t = one) {
    return new Vec(this.x.plus(t.times(way.x)), this.y.plus(t.times(way.y)));
  }

  /** @param {Vec} other */
  minus(other) {
    return new Vec(this.x.minus(other.x), this.y.minus(other.y));
  }

  /** Nothing over zero is nothing. @param {Exact} divisor */
  over(divisor) {
    return divisor.sign === 0 ? origin : new Vec(this.x.over(divisor), this.y.over(divisor));
  }

  /** @param {Vec} other */
  dot(other) {
    return this.x.times(other.x).plus(this.y.times(other.y));
  }

  /** @param {Vec} other */
  cross(other) {
    return this.x.times(other.y).minus(this.y.times(other.x));
  }

  /** By a quarter turn. */
  turnedRight() {
    return new Vec(this.y, zero.minus(this.x));
  }

  length() {
    return this.dot(this).sqrt();
  }

  unit() {
    return this.over(this.length());
  }

  /** The t from 0 to 1 at which t · this is nearest `point`. @param {Vec} point */
  nearestTo(point) {
    const p = this.dot(point);
    return p.sign <= 0 ? zero : least(p.over(this.dot(this)), one);
  }

  toString() {
    return `(${this.x}, ${this.y})`;
  }
}

/** @type {(x: number, y: number) => Vec} */
export const vec = (x, y) => new Vec(exact(x), exact(y));

export const origin = vec(0, 0);
