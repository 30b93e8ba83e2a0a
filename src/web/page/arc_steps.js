// The steps for an arc, by way of its centre. The verdict and the crossings are the library's, which
// needs no centre.
import { exact } from "./exact.js";
import { whole } from "./steps.js";

/** @import { ArcAnswer } from "./answer.js" */
/** @import { Step } from "./steps.js" */

/** @param {ArcAnswer} answer @returns {Step[]} */
function middle({ geometry, bow, bulge }) {
  if (geometry === "arc") return [];
  const working = `m = (a + b) / 2 + bulge / 2 · (b − a turned right) = (${bow.start} + ${bow.end}) / 2 + ${exact(bulge)} / 2 · ${bow.chord.turnedRight()}`;
  return [["quiet", "The arc's middle", working, `m = ${bow.middle}`]];
}

/** @param {ArcAnswer} answer @returns {Step[]} */
function circle({ A, B, bow, roots: { L, p, discriminant, times } }) {
  if (bow.isStraight)
    return [
      [
        "quiet",
        "A straight arc",
        "a, m and b are in line, so it has no centre.",
        "It is the segment from a to b.",
      ],
    ];
  const whence = bow.isWhole
    ? "a is b, so it is the whole circle on the diameter to m."
    : "Its centre C is equally far from a, m and b.";
  /** @type {Step} */
  const first = ["quiet", "The arc's circle", whence, `C = ${bow.center}, r = ${bow.radius}`];
  if (L.sign === 0) return [first];
  const crossed = [
    "none: the line misses the circle",
    `t = ${p.over(L)}: a tangent`,
    `t = ${times[0]} and ${times[1]}`,
  ];
  return [
    first,
    [
      "quiet",
      "From A",
      `d = B − A = ${B.minus(A)}; w = C − A = ${bow.center.minus(A)}; L = d·d; p = w·d; Δ = p² + (r² − w·w)·L`,
      `L = ${L}, p = ${p}, Δ = ${discriminant}`,
    ],
    [
      "nearest",
      "Cross the whole circle",
      "The line A + t·d crosses it at t = (p ± √Δ) / L",
      crossed[discriminant.sign + 1],
    ],
  ];
}

/** @param {ArcAnswer} answer @returns {Step[]} */
export function arcStepsOf(answer) {
  const { bow, crossings, closest, clearance, contact } = answer;
  const onTheArc =
    bow.isStraight || bow.isWhole ? "" : ", and on m's side of the chord from a to b";
  const count = crossings.overlaps
    ? "they share a stretch"
    : ["none", "one point", "two points"][crossings.length];
  /** @type {Step[]} */
  const ending =
    contact === "apart"
      ? [
          [
            "nearest",
            "Clearance",
            `From ${closest.onPath} on the segment to ${closest.onArc} on the arc`,
            `${clearance}`,
          ],
        ]
      : crossings.map(({ t, point }, i) => [
          "hit",
          i === 0 ? "First crossing" : "Second crossing",
          `t = ${t}`,
          whole(point),
        ]);
  return [
    ...middle(answer),
    ...circle(answer),
    ["text", "What is on both", `A crossing counts if it has t from 0 to 1${onTheArc}.`, count],
    ...ending,
  ];
}
