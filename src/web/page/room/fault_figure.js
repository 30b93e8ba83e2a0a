// A fault as Explore shows it: close up, in the room, and with what the loop did.
import { exact, vec } from "../exact.js";
import { obstacles } from "./level.js";

/** @import { Point } from "segcircle" */
/** @import { Figure } from "../figure.js" */
/** @import { Fault } from "./referee.js" */

/** @param {Point} point */
const exactly = ({ x, y }) => vec(x, y);

/** @type {(figure: Figure, fault: Fault) => Figure} */
export function withFault(figure, { mover, way, better }) {
  const end = way[way.length - 1];
  const radius = exact(mover.radius);
  return {
    ...figure,
    disks: [mover.path.end, better, ...way].map((point) => ({ center: exactly(point), radius })),

    // In the place of the bounce's arrows.
    drawMarks(pen) {
      for (const { axis, radius } of obstacles)
        pen.capsule(exactly(axis.start), exactly(axis.end), exact(radius), "quiet", { alpha: 0.7 });
      const places = way.map((point) => pen.placeOf(exactly(point)));
      pen.line(places, "wrong", { width: 1, dash: [3, 4] });
      const [left, reachable] = [end, better].map((point) => pen.placeOf(exactly(point)));
      pen.dot(left, "wrong", 4);
      pen.dot(reachable, "miss", 4);
      // One label goes above its dot and one below, so they never cover each other.
      const down = left.y < reachable.y ? -1 : 1;
      pen.label("the loop left it here", { x: left.x, y: left.y + 34 * down }, "wrong");
      pen.label("it could be here", { x: reachable.x, y: reachable.y - 34 * down }, "miss");
    },
  };
}
