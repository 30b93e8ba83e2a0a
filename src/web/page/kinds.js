// The kinds of case that trip code up: a preset for each, and a sentence for any case of that kind.
import { numbersOf, Symbols } from "./case.js";
import { Exact } from "./exact.js";

/** @import { Answer } from "./answer.js" */
/** @import { Case } from "./case.js" */

/** The margin's sign for the decimals as shown, scaled to whole numbers. @param {Case} c */
function signOnPaper(c) {
  const scaled = (/** @type {number} */ number) => {
    const [digits, tens] = number.toExponential().split("e");
    const places = digits.split(".")[1]?.length ?? 0;
    return new Exact(BigInt(digits.replace(".", "")) * 10n ** BigInt(Number(tens) - places + 340));
  };
  return new Symbols(c, scaled).S.sign;
}

/**
 * `zoom` is the microscope's.
 * @type {Record<string, { numbers: number[], zoom?: number, is: (c: Case, answer: Answer) => boolean, says: string }>}
 */
export const kinds = {
  "Zero length": {
    numbers: [1.5, 2.25, 1.5, 2.25, 0.75, 1.25, 1.25],
    is: (c) => c.x1 === c.x2 && c.y1 === c.y2,
    says: "The segment is a point, so L = 0, and p / L is 0 / 0. Only its distance from C counts.",
  },
  "End inside": {
    numbers: [-4.3, -2.1, 0.5, 0.5, 1.1, 1.3, 1.0000000000000002],
    is: (_, { relation }) => (relation.start === "inside") !== (relation.end === "inside"),
    says: "An end is inside. The nearest point is no further from C, so it hits, with no special test.",
  },
  "Both inside": {
    numbers: [0.5, 0.5, 1.7, 2.1, 1.1, 1.3, 1.0000000000000002],
    is: (_, { relation }) => relation.start === "inside" && relation.end === "inside",
    says: "Both ends are inside, so all of the segment is: it hits the disk, and never the outline.",
  },
  "Along an axis": {
    numbers: [-0.3, 0.9, 1.1, 0.9, 0.4, 0.2, 0.7],
    is: (c) => (c.x1 === c.x2) !== (c.y1 === c.y2),
    says: "The segment runs along an axis. No step divides by a coordinate, so that changes nothing.",
  },
  Tangent: {
    numbers: [-1, 7, 7, 1, 0, 0, 5],
    is: (_, { relation }) => relation.contact === "touch",
    says: "The distance is exactly the radius. The outline is part of the disk, so a touch is a hit.",
  },
  "Tangent on paper": {
    numbers: [0.9, 2.4, 2.5, 1.2, 1.1, 1.3, 0.76],
    is: (c, { relation }) => relation.contact !== "touch" && signOnPaper(c) === 0,
    says: "On paper these decimals just touch. But most decimals are not doubles, and the nearest doubles do not, as the close-up in Explore shows.",
  },
  "Far away": {
    numbers: [-3e8, -4e8, 3e8, 4e8, 0.8, -0.6, 1],
    zoom: 24,
    is: (_, { symbols: { N, R } }) => R.sign * N.sign > 0 && N.scale - R.scale > 40,
    says: "The circle is small and far from A. In doubles, N is so large that R is lost beside it.",
  },
  Huge: {
    numbers: [-1e200, 7e200, 7e200, 1e200, 0, 0, 5e200],
    is: (c) => numbersOf(c).some((number) => !Number.isFinite(number * number)),
    says: "The squares of these numbers are too large for doubles. The exact test has no such limit.",
  },
};

const ofGeometry = {
  circle: "Find the segment's point that is nearest to C, and compare its distance with r.",
  moving_circle:
    "Seen from the target, the mover's centre runs along a segment, against a circle of both radii.",
  wall: "A wall is all the points within r2 of its axis. The mover hits it where its centre comes within r1 + r2 of that.",
};

/** @type {(c: Case, answer: Answer) => string} */
export function describe(c, answer) {
  const fitting = Object.values(kinds).filter(({ is }) => c.geometry === "circle" && is(c, answer));
  return fitting.map(({ says }) => says).join(" ") || ofGeometry[c.geometry];
}
