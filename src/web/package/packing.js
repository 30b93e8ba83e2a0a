// From a type in the table, the functions that turn an argument into numbers, and numbers into a
// result. The order of the numbers is that of wasm/numbers.hpp.
import { refuseArc } from "./call.js";
import { isBent } from "./kinds.js";
import { inPlane } from "./worlds.js";

/** @import { Type } from "segcircle.table" */
/** @import { Call } from "./call.js" */
/** @import { World } from "./worlds.js" */

/** @typedef {(call: Call, value: any, name: string) => void} Pack Checks a value, and adds it. */
/** @typedef {(numbers: Float64Array) => any} Unpack */

/**
 * `field` leads from the argument to this part of it, as ".path.start" does.
 * @type {(world: World, type: Type, field?: string) => Pack}
 */
export function packerOf(world, type, field = "") {
  switch (type.is) {
    case "record":
      return recordPacker(world, type, field);
    case "point":
    case "vector":
      return pointPacker(world, type.is === "vector", field);
    case "enum":
      return enumPacker(type.names);
    case "radius":
      return (call, radius, name) => call.addRadius(radius, name, field);
    default:
      return (call, number, name) => call.addNumber(number, name, field);
  }
}

/** @type {(world: World, type: Type & { is: "record" }, field: string) => Pack} */
function recordPacker(world, { kind, fields }, field) {
  const parts = fields.map(([key, type]) => ({
    key,
    pack: packerOf(world, type, `${field}.${key}`),
  }));
  const takesArcs = kind === "arc" || kind === "bulgeArc";
  const isThin = fields.every(([, type]) => type.is !== "radius");
  return (call, shape, name) => {
    if (!takesArcs) refuseArc(shape, name, field);
    if (isThin) call.checkThin(shape, name, field);
    if (isThin && !takesArcs && isBent(world, shape))
      throw new TypeError(`segcircle: ${name}${field} is a trail, so ask each of its segments`);
    for (const { key, pack } of parts) pack(call, shape?.[key], name);
  };
}

/** @type {(world: World, isVector: boolean, field: string) => Pack} */
function pointPacker(world, isVector, field) {
  const [x, y, z] = [`${field}.x`, `${field}.y`, `${field}.z`];
  return (call, point, name) => {
    call.addNumber(point?.x, name, x);
    call.addNumber(point?.y, name, y);
    if (world !== inPlane) call.addNumber(point?.z, name, z);
    else if (isVector) call.checkLevel(point?.z, name, z);
    else call.checkHeight(point?.z, name, z);
  };
}

/** The first name is the default. @type {(names: string[]) => Pack} */
function enumPacker(names) {
  const quoted = names.map((name) => `"${name}"`);
  const choices = `${quoted.slice(0, -1).join(", ")} or ${quoted[quoted.length - 1]}`;
  return (call, choice, name) => {
    const code = choice === undefined ? 0 : names.indexOf(choice);
    if (code < 0) throw new RangeError(`segcircle: ${name} must be ${choices}`);
    call.numbers.push(code);
  };
}

/** How many numbers a shape takes up, or a part of a result. @type {(world: World, type: Type) => number} */
function sizeOf(world, type) {
  if (type.is === "record")
    return type.fields.reduce((sum, [, field]) => sum + sizeOf(world, field), 0);
  return type.is === "point" || type.is === "vector" ? world.axes.length : 1;
}

/** `at` is the place of its first number. @type {(world: World, type: Type, at?: number) => Unpack} */
export function unpackerOf(world, type, at = 0) {
  switch (type.is) {
    case "record":
      return recordUnpacker(world, type, at);
    case "optional": {
      const unpack = unpackerOf(world, type.of, at + 1);
      return (numbers) => (numbers[at] ? unpack(numbers) : null);
    }
    case "list": {
      const size = sizeOf(world, type.of);
      const items = [0, 1].map((i) => unpackerOf(world, type.of, at + 1 + i * size));
      /** @type {Unpack} */
      const list = (numbers) => items.slice(0, numbers[at]).map((unpack) => unpack(numbers));
      const { flag } = type;
      if (!flag) return list;
      return (numbers) =>
        Object.assign(list(numbers), { [flag]: numbers[at + 1 + 2 * size] !== 0 });
    }
    case "point":
    case "vector":
      return world === inPlane
        ? (numbers) => ({ x: numbers[at], y: numbers[at + 1] })
        : (numbers) => ({ x: numbers[at], y: numbers[at + 1], z: numbers[at + 2] });
    case "enum":
      return (numbers) => type.names[numbers[at]];
    case "flag":
      return (numbers) => numbers[at] !== 0;
    default:
      return (numbers) => numbers[at];
  }
}

/** @type {(world: World, type: Type & { is: "record" }, at: number) => Unpack} */
function recordUnpacker(world, { fields }, at) {
  const parts = fields.map(([key, type]) => {
    const unpack = unpackerOf(world, type, at);
    at += sizeOf(world, type);
    return { key, unpack };
  });
  return (numbers) => {
    /** @type {Record<string, unknown>} */
    const record = {};
    for (const { key, unpack } of parts) record[key] = unpack(numbers);
    return record;
  };
}
