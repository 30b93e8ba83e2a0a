// The kinds of case that trip code up: a preset for each, and a sentence for any case of that kind.
import { partTouched } from "./answer.js";
import { numbersOf } from "./case.js";
import { Exact, shortestOf } from "./exact.js";
import { Symbols } from "./symbols.js";

/** @import { Answer, ArcAnswer, RoundAnswer } from "./answer.js" */
/** @import { Case, Geometry } from "./case.js" */
/**
 * @template {Answer} Of
 * @typedef {{ name: string, numbers: number[], is: (answer: Of, c: Case) => boolean, says: string }} Kind
 */

/** The margin's sign for the decimals as shown, scaled to whole numbers. @param {Case} c */
function signOnPaper(c) {
  const scaled = (/** @type {number} */ number) => {
    const { digits, tens } = shortestOf(Math.abs(number));
    return new Exact(
      BigInt(Math.sign(number)) * BigInt(digits) * 10n ** BigInt(tens - digits.length + 341),
    );
  };
  return new Symbols(c, scaled).S.sign;
}

/** @type {(numbers: number[]) => Kind<RoundAnswer>} */
const tangent = (numbers) => ({
  name: "Tangent",
  numbers,
  is: ({ contact }) => contact === "touch",
  says: "The distance is exactly the radius. The outline is part of the disk, so a touch is a hit.",
});

/** @type {Kind<RoundAnswer>[]} */
const ofCircle = [
  {
    name: "Zero length",
    numbers: [1.5, 2.25, 1.5, 2.25, 0.75, 1.25, 1.25],
    is: ({ symbols }) => symbols.L.sign === 0,
    says: "The segment is a point, so its squared length L is 0, and the projection p / L is 0 / 0. Only its distance from C counts.",
  },
  {
    name: "End inside",
    numbers: [-4.3, -2.1, 0.5, 0.9, 1.1, 1.3, 2],
    is: ({ relation }) => (relation.start === "inside") !== (relation.end === "inside"),
    says: "An end is inside. The nearest point is no further from C, so it hits, with no special test.",
  },
  {
    name: "Both inside",
    numbers: [0, 1, 1.7, 2.4, 1.1, 1.3, 2],
    is: ({ relation }) => relation.start === "inside" && relation.end === "inside",
    says: "Both ends are inside, so all of the segment is: it hits the disk, and never the outline.",
  },
  {
    name: "Along an axis",
    numbers: [-0.3, 0.9, 1.1, 0.9, 0.4, 0.2, 0.7],
    is: (_, c) => (c.x1 === c.x2) !== (c.y1 === c.y2),
    says: "The segment runs along an axis. No step divides by a coordinate, so that changes nothing.",
  },
  tangent([-1, 7, 7, 1, 0, 0, 5]),
  {
    name: "Tangent on paper",
    numbers: [0.9, 2.4, 2.5, 1.2, 1.1, 1.3, 0.76],
    is: ({ contact }, c) => contact !== "touch" && signOnPaper(c) === 0,
    says: "On paper these decimals just touch. But most decimals are not doubles, and the nearest doubles do not, as the close-up in Explore shows.",
  },
  {
    name: "Far away",
    numbers: [-3e8, -4e8, 3e8, 4e8, 0.8, -0.6, 1],
    is: ({ symbols: { N, R } }) => R.sign * N.sign > 0 && N.scale - R.scale > 40,
    says: "The circle is small and far from A. In doubles, the squared distance is so large that r² is lost beside it.",
  },
  {
    name: "Huge",
    numbers: [-1e200, 7e200, 7e200, 1e200, 0, 0, 5e200],
    is: (_, c) => numbersOf(c).some((number) => !Number.isFinite(number * number)),
    says: "The squares of these numbers are too large for doubles. The exact test has no such limit.",
  },
];

/** @type {Kind<RoundAnswer>[]} */
const ofRay = [
  {
    name: "Beyond B",
    numbers: [-8, -1, -5, 0, 2, 1, 2.5],
    is: ({ crossings }) => crossings[0]?.t > 1,
    says: "The ray reaches the outline after B, so t is over 1. The segment from A to B would not.",
  },
  {
    name: "Behind A",
    numbers: [3, 1, 7, 2, -2, 0, 2.5],
    is: ({ contact, symbols }) => contact === "apart" && symbols.p.sign < 0,
    says: "The circle lies behind the ray's start, so A itself is the nearest point.",
  },
  tangent([-5, 10, -1, 7, 0, 0, 5]),
];

/** @type {(numbers: number[]) => Kind<RoundAnswer>} */
const startsInside = (numbers) => ({
  name: "Starts inside",
  numbers,
  is: ({ relation }) => relation.start === "inside",
  says: "They overlap from the start, so the impact is at t = 0.",
});

/** @type {(numbers: number[]) => Kind<RoundAnswer>} */
const tunnels = (numbers) => ({
  name: "Tunnelling",
  numbers,
  is: ({ relation, gap }) =>
    gap.sign < 0 && relation.start === "outside" && relation.end === "outside",
  says: "They are apart at the start and at the end, and overlap in between. A test of the end alone would miss it.",
});

/** @type {Kind<RoundAnswer>[]} */
const ofPair = [
  {
    name: "Head on",
    numbers: [-6, -2, 0, 0, 1, 6, 2, 1.5, 0.5, 1.5],
    is: ({ impact, symbols: { a, d } }) => !!impact?.approaching && a.cross(d).sign === 0,
    says: "They close along the line between their centres, so the normal lies along that line.",
  },
  {
    name: "Graze",
    numbers: [-6, 3, 6, 3, 1, 4, 0, -3, 0, 2],
    is: ({ contact }) => contact === "touch",
    says: "The least distance is exactly the sum of the radii. They touch, which is a hit, and never overlap.",
  },
  tunnels([-8, 0.5, 8, 0.5, 0.6, 0, 4, 0, -4, 0.9]),
  {
    name: "Same motion",
    numbers: [-4, 2, 4, 3, 1, -4, -1, 4, 0, 1.5],
    is: ({ symbols }) => symbols.L.sign === 0,
    says: "They move alike, so their distance never changes, and the usual formula for the time divides 0 by 0.",
  },
  startsInside([-1, 1, 6, 4, 1.5, 0, 0, -4, -2, 1]),
];

/** @type {Kind<RoundAnswer>[]} */
const ofWall = [
  {
    name: "Side",
    numbers: [-3, 5, 3, 0.5, 1, -6, 0, 8, 0, 0.5],
    is: (answer) => (partTouched(answer) ?? 0) % 1 > 0,
    says: "The mover first touches the wall's flat side, so the normal is at right angles to the axis.",
  },
  {
    name: "Round end",
    numbers: [6, 5, 3.5, -4, 1, -6, 0, 3, 0, 1.5],
    is: (answer) => [0, 1].includes(partTouched(answer) ?? NaN),
    says: "The mover first touches an end of the wall, which is round, so it bounces as it would off a circle.",
  },
  {
    name: "Slides along",
    numbers: [-4, 1.5, 4, 1.5, 1, -6, 0, 6, 0, 0.5],
    is: ({ contact, symbols: { d, e, L } }) =>
      contact === "touch" && L.sign > 0 && e.dot(e).sign > 0 && d.cross(e).sign === 0,
    says: "The mover runs parallel to the wall, and only touches it. That is a hit.",
  },
  tunnels([-2, 4, 2, -4, 0.5, -6, -1, 6, 1, 0]),
  startsInside([0, 0.8, 4, 5, 1, -6, 0, 6, 0, 0.5]),
];

/** Each with its numbers for an arc through three points, and for one with a bulge. @type {(Omit<Kind<ArcAnswer>, "numbers"> & { arc: number[], bulge_arc: number[] })[]} */
const ofArcs = [
  {
    name: "Crosses twice",
    arc: [-8, 2, 8, 4, 5, 0, 0, 5, -5, 0],
    bulge_arc: [-8, 2, 8, 4, 5, 0, -5, 0, 1],
    is: ({ crossings }) => crossings.length === 2,
    says: "The segment crosses the arc twice.",
  },
  {
    name: "Only its circle",
    arc: [-8, -2, 8, -4, 5, 0, 0, 5, -5, 0],
    bulge_arc: [-8, -2, 8, -4, 5, 0, -5, 0, 1],
    is: ({ contact, bow, roots: { discriminant, times } }) =>
      contact === "apart" &&
      !bow.isStraight &&
      discriminant.sign > 0 &&
      times.some((t) => t.sign > 0 && t.toNumber() < 1),
    says: "The segment crosses the arc's circle, but only where the arc is not.",
  },
  {
    name: "Tangent",
    arc: [-1, 7, 7, 1, 5, 0, 0, 5, -5, 0],
    bulge_arc: [-1, 7, 7, 1, 5, 0, -5, 0, 1],
    is: ({ contact }) => contact === "touch",
    says: "The segment is exactly tangent to the arc. They share that one point, so it is a hit.",
  },
  {
    name: "Through an end",
    arc: [1, -3, 9, 3, 5, 0, 0, 5, -5, 0],
    bulge_arc: [1, -3, 9, 3, 5, 0, -5, 0, 1],
    is: ({ A, B, bow, contact }) =>
      contact !== "apart" &&
      [bow.start, bow.end].some((end) => {
        const [from, to] = [A.minus(end), B.minus(end)];
        return from.cross(to).sign === 0 && from.dot(to).sign <= 0;
      }),
    says: "An end of the arc lies exactly on the segment. The ends are part of the arc, so that is a hit.",
  },
  {
    name: "Nearly straight",
    arc: [-1, -3, 2, 4, 5, 1, 0, 1e-17, -5, -1],
    bulge_arc: [-1, -3, 2, 4, 5, 1, -5, -1, 1e-17],
    is: ({ bow }) =>
      bow.turn !== 0 && bow.radius.scale - bow.middle.minus(bow.start).length().scale > 20,
    says: "The arc is nearly straight, so its centre is very far away. In doubles, the arc is lost beside that distance.",
  },
];

const aboutArcs = "An arc has no inside, so the segment hits it only where they share a point.";

/** `says` is for a case of none of its kinds. @type {Record<Geometry, { kinds: Kind<any>[], says: string }>} */
const byGeometry = {
  circle: {
    kinds: ofCircle,
    says: "Find the segment's point that is nearest to C, and compare its distance with r.",
  },
  ray: { kinds: ofRay, says: "A ray starts at A, and runs through B without end." },
  moving_circle: {
    kinds: ofPair,
    says: "Seen from the target, the mover's centre runs along a segment, against a circle of both radii.",
  },
  wall: {
    kinds: ofWall,
    says: "A wall is all the points within r2 of its axis. The mover hits it where its centre comes within r1 + r2 of that.",
  },
  arc: { kinds: ofArcs.map((kind) => ({ ...kind, numbers: kind.arc })), says: aboutArcs },
  bulge_arc: {
    kinds: ofArcs.map((kind) => ({ ...kind, numbers: kind.bulge_arc })),
    says: aboutArcs,
  },
};

/** @param {Geometry} geometry */
export const kindsOf = (geometry) => byGeometry[geometry].kinds;

/** @type {(c: Case, answer: Answer) => string} */
export function describe(c, answer) {
  const fitting = kindsOf(c.geometry).filter(({ is }) => is(answer, c));
  return fitting.map(({ says }) => says).join(" ") || byGeometry[c.geometry].says;
}
