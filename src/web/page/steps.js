// The derivation's steps, each as a formula with the case's numbers in it, and its result.
import { degrees, partTouched } from "./answer.js";
import { vec } from "./exact.js";

/** @import { Point } from "segcircle" */
/** @import { RoundAnswer as Answer } from "./answer.js" */
/** @import { Exact } from "./exact.js" */
/** @typedef {[colour: string, name: string, working: string, result: string]} Step */

/** With every digit. @param {Point} point */
export const whole = ({ x, y }) => `(${x}, ${y})`;

/** @param {Exact} number */
const factor = (number) => (number.sign < 0 ? `(${number})` : `${number}`);

/** Never "5 > 5". @type {(answer: Answer, distance: number | Exact, radius: number | Exact) => string} */
function comparison({ relation: { contact }, gap }, distance, radius) {
  if (contact === "touch") return `D = r = ${radius}`;
  const [left, right] = [distance, radius].map((side) => Number(`${side}`.replace("…", "")));
  if (left !== right) return `${distance} ${contact === "apart" ? ">" : "<"} ${radius}`;
  return `D is ${contact === "apart" ? "over" : "under"} ${radius}, by ${gap.abs()}`;
}

/** @param {Answer} answer @returns {Step[]} */
function projection({ symbols: { a, d, p, L, isRay }, closest }) {
  const foot = L.sign === 0 ? undefined : p.over(L);
  const clamp = isRay ? `A ray has no end, so t = max(${foot}, 0)` : `t = min(max(${foot}, 0), 1)`;
  return [
    [
      "quiet",
      "Project",
      `p / L = a·d / d·d = ${a}·${d} / ${d}·${d} = ${p} / ${L}`,
      foot ? `${foot}` : "none: the path is a point",
    ],
    ["nearest", "Clamp", foot ? clamp : "Any t gives that point.", `t = ${closest.t}`],
  ];
}

/** @param {Answer} answer @returns {Step[]} */
function margin({ symbols: { R, N, L, p, q, S, isRay } }) {
  const working =
    L.sign === 0
      ? `R − N = ${R} − ${N}`
      : `(R − N)·L + q·(2p − q) = (${R} − ${N})·${L} + ${q}·(2·${factor(p)} − ${q})`;
  const clamped = isRay ? "p, or 0 if p is negative" : "p, clamped to lie from 0 to L";
  return [
    ["quiet", "Squares", `R = r², N = a·a, and q is ${clamped}`, `R = ${R}, N = ${N}, q = ${q}`],
    [
      "text",
      "The same, with no division",
      working,
      `${S}: ${["a miss", "a touch", "an overlap"][S.sign + 1]}`,
    ],
  ];
}

/** @param {Answer} answer @returns {Step} */
const discriminant = ({ symbols: { R, N, L, p, discriminant } }) => [
  "quiet",
  "Discriminant",
  `Δ = p² + (R − N)·L = ${factor(p)}² + (${R} − ${N})·${L}`,
  `Δ = ${discriminant}`,
];

/** @type {(answer: Answer, side: number) => string} */
const crossingTime = ({ symbols: { p, L, discriminant } }, side) =>
  L.sign === 0
    ? "t"
    : `t = (p ${side < 0 ? "−" : "+"} √Δ) / L = (${p} ${side < 0 ? "−" : "+"} √${discriminant}) / ${L}`;

/** Which root each crossing is. @param {Answer} answer */
export const sidesOf = ({ crossings, relation }) =>
  crossings.map((_, i) => (i === 0 && relation.start !== "inside" ? -1 : 1));

/** Where the crossing at `side` is, before it is rounded. @type {(answer: Answer, side: number) => Exact} */
export const exactTimeOf = ({ relation, symbols, closest }, side) =>
  relation.contact === "touch" ? closest.t : symbols.crossingTime(side);

/** @param {Answer} answer @returns {Step[]} */
function bounce(answer) {
  const { hit, angle, leaves, symbols } = answer;
  if (!hit) return [];
  const { d, r } = symbols;
  const { offset } = symbols.at(exactTimeOf(answer, sidesOf(answer)[0]));
  const n = vec(hit.normal.x, hit.normal.y);
  const outward = leaves && d.dot(n).sign > 0 && angle < Math.PI / 2;
  const reason = outward
    ? " The path is leaving the circle here, so its mirror image points back in."
    : "";
  return [
    [
      "normal",
      "Normal",
      r.sign === 0 ? "A point has none." : `n = (first crossing − C) / r = ${offset} / ${r}`,
      whole(hit.normal),
    ],
    [
      "reflected",
      "Reflected",
      `d − 2(d·n)·n = ${d} − 2·${factor(d.dot(n))}·${n}, at ${degrees(angle)} to the normal.${reason}`,
      whole(hit.reflected),
    ],
  ];
}

/** @param {Answer} answer @returns {Step[]} */
function ofCircle(answer) {
  const { symbols, closest, nearest, crossings, relation } = answer;
  const { A, B, C, a, d, r } = symbols;
  return [
    ["quiet", "From A", `d = B − A = ${B} − ${A}; a = C − A = ${C} − ${A}`, `d = ${d}, a = ${a}`],
    ...projection(answer),
    ["nearest", "Nearest point", `A + t·d = ${A} + ${closest.t}·${d}`, whole(nearest.point)],
    [
      "nearest",
      "Measure",
      `D = |that − C| = |${closest.offset}|, against r`,
      comparison(answer, nearest.distance, r.toNumber()),
    ],
    ...margin(answer),
    ...(relation.contact === "overlap" && crossings.length > 0 ? [discriminant(answer)] : []),
    ...sidesOf(answer).map(
      (side, i) =>
        /** @type {Step} */ ([
          "hit",
          i === 0 ? "First crossing" : "Second crossing",
          `${relation.contact === "touch" ? "The nearest point: t" : crossingTime(answer, side)} = ${crossings[i].t}`,
          whole(crossings[i].point),
        ]),
    ),
    ...bounce(answer),
  ];
}

/** @type {(answer: Answer, working: string) => Step[]} */
function impactSteps({ impact, firstTouch, relation, symbols }, working) {
  if (!impact || !firstTouch) return [];
  const { t, center, point, normal, reflected, approaching } = impact;
  const { own, d, r2 } = symbols;
  const n = vec(normal.x, normal.y);
  const { target } = firstTouch;
  const whence =
    n.dot(n).sign === 0
      ? "There is none, as the mover's centre is on the target's."
      : `n is the unit vector from the target's ${target} toward the mover's side`;
  return [
    [
      "hit",
      "First touch",
      relation.start === "outside" ? working : "They touch or overlap at the start.",
      `t = ${t}`,
    ],
    ["hit", "The mover then", `A + t·(B − A) = ${symbols.A} + ${t}·${own}`, whole(center)],
    ["normal", "Normal", whence, whole(normal)],
    ["normal", "Point of contact", `${target} + r2·n = ${target} + ${r2}·${n}`, whole(point)],
    [
      "reflected",
      "Reflected",
      approaching
        ? `(B − A) − 2(d·n)·n = ${own} − 2·${factor(d.dot(n))}·${n}`
        : "They are not approaching, so the mover goes on.",
      whole(reflected),
    ],
  ];
}

/** @param {Answer} answer @returns {Step} */
const reach = ({ symbols: { r1, r2, r } }) => [
  "quiet",
  "Both radii",
  `r = r1 + r2 = ${r1} + ${r2}`,
  `r = ${r}`,
];

/** @param {Answer} answer @returns {Step[]} */
function ofPair(answer) {
  const { A, C, own, e, a, d, r } = answer.symbols;
  const { t, distance } = answer.closest;
  return [
    reach(answer),
    [
      "quiet",
      "From the target",
      `d = (B − A) − (C′ − C) = ${own} − ${e}; a = C − A = ${C} − ${A}`,
      `d = ${d}, a = ${a}`,
    ],
    ...projection(answer),
    [
      "nearest",
      "Measure",
      `D = |a − t·d| = |${a} − ${t}·${d}|, against r`,
      comparison(answer, distance, r),
    ],
    ...margin(answer),
    ...(answer.impact && answer.relation.start === "outside" ? [discriminant(answer)] : []),
    ...impactSteps(answer, crossingTime(answer, -1)),
  ];
}

/** @param {Answer} answer @returns {Step[]} */
function ofWall(answer) {
  const { symbols, closest } = answer;
  const { a, d, e, r } = symbols;
  const [h, k] = [a.cross(e), d.cross(e)];
  const along = partTouched(answer);
  const working =
    along === 0 || along === 1 || k.sign === 0
      ? `It meets the round end at ${along === 1 ? "C′" : "C"}, as it would a circle there.`
      : `On a side: t = (|a × e| − r·|e|) / |d × e| = (${h.abs()} − ${r}·${e.length()}) / ${k.abs()}`;
  return [
    reach(answer),
    [
      "quiet",
      "From A",
      "d = B − A; a = C − A; the axis e = C′ − C",
      `d = ${d}, a = ${a}, e = ${e}`,
    ],
    [
      "nearest",
      "Nearest",
      "Two segments are nearest where they cross, or else at an end of one.",
      `t = ${closest.t}`,
    ],
    [
      "nearest",
      "Measure",
      `From ${closest.target} on the axis, D = |${closest.offset}|, against r`,
      comparison(answer, closest.distance, r),
    ],
    ...impactSteps(answer, working),
  ];
}

/** @param {Answer} answer */
export const stepsOf = (answer) =>
  (answer.symbols.isWall ? ofWall : answer.geometry === "moving_circle" ? ofPair : ofCircle)(
    answer,
  );
