// The picture of a case. A hit is solid and filled, and a miss dashed and nearly empty.
import { degrees } from "./answer.js";
import { isImpact } from "./case.js";
import { Exact, exact, greatest, least, one, vec, zero } from "./exact.js";
import { moved } from "./pen.js";
import { Plotter } from "./plotter.js";
import { exactTimeOf, sidesOf } from "./steps.js";

/** @import { Hit, Point, Vector } from "segcircle" */
/** @import { Answer, ArcAnswer, RoundAnswer } from "./answer.js" */
/** @import { Vec } from "./exact.js" */
/** @import { Disk, Frame } from "./frame.js" */
/**
 * @typedef {object} Figure
 * @property {Disk[]} disks What a picture of the whole case must hold.
 * @property {Vec} focus What the close-up shows, and the zoom closes in on.
 * @property {Exact} span The length that matters there.
 * @property {string} caption What there is to see there.
 * @property {(pen: Plotter) => void} drawShapes
 * @property {(pen: Plotter) => void} drawMarks Those that the close-up leaves out.
 */

/** @param {Exact} gap */
const gapText = (gap) => [`overlap ${gap.abs()}`, "exactly touching", `gap ${gap}`][gap.sign + 1];

/** @type {(...lengths: Exact[]) => Exact} */
const firstAboveZero = (...lengths) => lengths.find((length) => length.sign > 0) ?? one;

/** @param {Answer} answer */
const inkOf = ({ contact }) =>
  contact === "apart"
    ? { colour: "miss", style: { width: 2, fill: 0.14, dash: [7, 5] } }
    : { colour: "hit", style: { width: 2, fill: 0.42 } };

/** @param {Vector} vector */
const headingOnScreen = ({ x, y }) => Math.atan2(-y, x);

/** @param {Vector} vector */
const isZero = ({ x, y }) => x === 0 && y === 0;

/** @type {(pen: Plotter, surface: Point, center: Point, hit: Omit<Hit, "startedInside">, angle?: number) => void} */
function drawBounce(pen, surface, center, { normal, reflected }, angle) {
  const length = Math.min(150, pen.half.y / 2);
  const [outward, onward] = [normal, reflected].map(headingOnScreen);
  if (isZero(normal)) return;
  if (pen.shows(surface)) {
    pen.arrow(surface, outward, 0.7 * length, "normal");
    // Beside its tip, on the side that the other arrow leaves free.
    const aside = outward + (Math.sin(onward - outward) > 0 ? -1.2 : 1.2);
    pen.labelToward("normal", moved(surface, outward, 0.7 * length), aside, "normal");
  }
  if (isZero(reflected) || !pen.shows(center)) return;
  pen.arrow(center, onward, length, "reflected");
  const name = angle === undefined ? "reflected" : `reflected, ${degrees(angle)}`;
  pen.labelToward(name, moved(center, onward, length), onward, "reflected");
}

/** The chosen time, or else the first touch, or else the nearest. @param {RoundAnswer} answer @param {number} [time] */
export function momentOf({ symbols, impact, firstTouch, closest, gap, relation }, time) {
  const apart = (/** @type {typeof closest} */ at) =>
    at.distance.minus(symbols.r).beside(symbols.largest);
  if (firstTouch && (time === undefined || time === impact?.t)) {
    const name = relation.start === "inside" ? "they start overlapping" : "the first touch";
    return {
      ...firstTouch,
      gap: relation.start === "inside" ? apart(firstTouch) : zero,
      name,
      isTouch: true,
    };
  }
  if (time === undefined || time === closest.t.toNumber())
    return { ...closest, gap, name: `the nearest, ${gapText(gap)}`, isTouch: false };
  const at = symbols.at(exact(time));
  const gapThen = apart(at);
  return { ...at, gap: gapThen, name: gapText(gapThen), isTouch: false };
}

/** @type {(answer: RoundAnswer, time?: number) => Figure} */
function roundFigure(answer, time) {
  const { symbols, hit, impact, firstTouch, angle, geometry } = answer;
  const { A, B, C, end, own, r1, r2, isWall, isRay } = symbols;
  const moves = isImpact(geometry);
  const { t, mover, target, offset, gap, name, isTouch } = momentOf(
    answer,
    moves ? time : undefined,
  );
  const contact = firstTouch?.target.plus(firstTouch.offset.unit(), r2);
  const { colour, style } = inkOf(answer);
  return {
    disks: [A, B, C, end].map((center, i) => ({ center, radius: i < 2 ? r1 : r2 })),
    focus:
      contact && isTouch ? contact : target.plus(offset.unit(), r2.plus(gap.times(exact(0.5)))),
    span: firstAboveZero(gap.abs(), least(r1, r2), r2, r1, own.length()),
    caption: moves ? `t = ${t}: ${name}` : gapText(gap),

    drawShapes(pen) {
      pen.capsule(isWall ? C : target, isWall ? end : target, r2, colour, style);
      pen.segment(mover, target, "nearest");
      if (moves) {
        pen.segment(C, end, "quiet");
        pen.capsule(mover, mover, r1, "text", { width: 2, fill: 0.2 });
      }
      if (isRay) pen.ray(A, own, "text", { width: 2 });
      else pen.segment(A, B, "text", { width: 2 });
      pen.dot(pen.placeOf(mover), "nearest", 3);
      if (contact && isTouch) pen.dot(pen.placeOf(contact), "normal", 4);
    },

    drawMarks(pen) {
      const crossings = sidesOf(answer).map((side) =>
        pen.placeOf(symbols.at(exactTimeOf(answer, side)).mover),
      );
      for (const place of crossings) pen.dot(place, "hit", 4);
      if (hit && crossings.length > 0) drawBounce(pen, crossings[0], crossings[0], hit, angle);
      if (!impact || !firstTouch || !contact) return;
      if (!isTouch) pen.capsule(firstTouch.mover, firstTouch.mover, r1, "quiet", { dash: [3, 5] });
      const place = pen.placeOf(contact);
      drawBounce(pen, place, pen.placeOf(firstTouch.mover), impact);
      pen.dot(place, "normal", 4);
      if (pen.shows(place))
        pen.labelToward("contact", place, headingOnScreen(impact.normal) + Math.PI, "normal");
    },
  };
}

/** @param {ArcAnswer} answer */
function arcCaption({ gap, crossings, contact }) {
  if (gap.sign > 0) return gapText(gap);
  if (crossings.overlaps) return "they share a stretch";
  return contact === "touch" ? "exactly touching" : "the first crossing";
}

/** @type {(answer: ArcAnswer) => Figure} */
function arcFigure(answer) {
  const { A, B, bow, places, closest, gap } = answer;
  const { colour, style } = inkOf(answer);
  const focus = closest.onPath.plus(closest.onArc.minus(closest.onPath), exact(0.5));
  // At a crossing, what lies nearest: an end, or the other crossing.
  const size = firstAboveZero(bow.middle.minus(bow.start).length(), B.minus(A).length());
  const around = [A, B, bow.start, bow.end, ...places].map((point) =>
    point.minus(focus).length().beside(greatest(size, bow.radius)),
  );
  return {
    disks: [A, B, ...bow.extremes()].map((center) => ({ center, radius: zero })),
    focus,
    span: firstAboveZero(gap, least(size, ...around.filter(({ sign }) => sign > 0))),
    caption: arcCaption(answer),

    drawShapes(pen) {
      pen.arc(bow, colour, { ...style, width: 3, fill: 0 });
      pen.segment(A, B, "text", { width: 2 });
      if (gap.sign > 0) pen.segment(closest.onPath, closest.onArc, "nearest");
      for (const place of places.length > 0 ? places : [closest.onPath, closest.onArc])
        pen.dot(pen.placeOf(place), places.length > 0 ? "hit" : "nearest", 4);
    },

    drawMarks(pen) {
      if (bow.isStraight) return;
      pen.capsule(bow.center, bow.center, bow.radius, "quiet", { width: 1, dash: [2, 6] });
      const center = pen.placeOf(bow.center);
      pen.dot(center, "quiet", 2);
      if (pen.shows(center)) pen.labelToward("C", center, -1, "quiet");
    },
  };
}

/** @type {(answer: Answer, time?: number) => Figure} */
export const figureOf = (answer, time) =>
  answer.isArc ? arcFigure(answer) : roundFigure(answer, time);

/** A bar whose length is a power of ten. @param {Plotter} pen */
function drawScale(pen) {
  const { unit } = pen.frame;
  const tens = Math.floor((unit.scale + 7) * Math.log10(2));
  const power = new Exact(10n ** BigInt(Math.abs(tens)));
  const length = tens < 0 ? one.over(power) : power;
  const [y, right] = [2 * pen.half.y - 12, 14 + length.over(unit).toNumber()];
  pen.line(
    [
      { x: 14, y },
      { x: right, y },
    ],
    "quiet",
  );
  pen.label(String(length), { x: Math.max((14 + right) / 2, 30), y: y - 12 }, "quiet");
}

/** @type {(canvas: HTMLCanvasElement, frame: Frame, figure: Figure) => void} */
export function drawFigure(canvas, frame, { drawShapes, drawMarks }) {
  const pen = new Plotter(canvas, frame);
  const most = Number.MAX_VALUE;
  pen.segment(vec(-most, 0), vec(most, 0), "rule");
  pen.segment(vec(0, -most), vec(0, most), "rule");
  drawShapes(pen);
  drawMarks(pen);
  drawScale(pen);
}
