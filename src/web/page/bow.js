// An arc in exact numbers, with the centre and the radius that a picture needs.
import { exact, leastBy, one, origin, vec } from "./exact.js";
import { rootsOf } from "./symbols.js";

/** @import { Case } from "./case.js" */
/** @import { Vec } from "./exact.js" */

const half = exact(0.5);

export class Bow {
  /** @param {Case} c */
  constructor({ geometry, ax, ay, mx, my, bx, by, bulge }) {
    this.start = vec(ax, ay);
    this.end = vec(bx, by);
    const chord = (this.chord = this.end.minus(this.start));
    this.middle =
      geometry === "arc"
        ? vec(mx, my)
        : this.start.plus(chord, half).plus(chord.turnedRight(), exact(bulge).times(half));
    const rise = this.middle.minus(this.start);
    const area = rise.cross(chord);
    /** 1 if it runs anticlockwise, and −1 if clockwise. */
    this.turn = area.sign;
    this.isWhole = chord.dot(chord).sign === 0 && rise.dot(rise).sign > 0;
    this.isStraight = this.turn === 0 && !this.isWhole;
    const weighted = origin.plus(chord, rise.dot(rise)).minus(origin.plus(rise, chord.dot(chord)));
    /** The way from its start to its centre is `spoke` / `divisor`. Both are exact. */
    this.spoke = this.isWhole ? rise : weighted.turnedRight();
    this.divisor = this.isWhole ? exact(2) : area.plus(area);
    const toCenter = this.spoke.over(this.divisor);
    this.center = this.start.plus(toCenter);
    this.radius = toCenter.length();
  }

  /** Where the line `from` + t·`d` crosses its circle. The discriminant's sign is exact. @param {Vec} from @param {Vec} d */
  rootsAlong(from, d) {
    const { spoke, divisor } = this;
    // Every length is multiplied by the divisor, so that nothing is rounded.
    const center = spoke.plus(this.start.minus(from), divisor);
    const { L, p, discriminant, times } = rootsOf(
      center,
      origin.plus(d, divisor),
      spoke.dot(spoke),
    );
    const square = this.isStraight ? one : divisor.times(divisor);
    return {
      L: L.over(square),
      p: p.over(square),
      discriminant: discriminant.over(square.times(square)),
      times,
    };
  }

  /** Whether a point of its circle is on it. @param {Vec} point */
  holds(point) {
    return point.minus(this.start).cross(this.chord).sign * this.turn >= 0;
  }

  /** The point of its circle that lies toward `point`. @param {Vec} point */
  toward(point) {
    const way = point.minus(this.center).unit();
    return way.dot(way).sign === 0 ? this.start : this.center.plus(way, this.radius);
  }

  /** @param {Vec} point */
  nearestTo(point) {
    const { start, end, chord } = this;
    if (this.isStraight) return start.plus(chord, chord.nearestTo(point.minus(start)));
    const onCircle = this.toward(point);
    if (this.holds(onCircle)) return onCircle;
    return leastBy([start, end], (tip) => tip.minus(point).length());
  }

  /** Those of its points that bound it. */
  extremes() {
    const ways = this.isStraight ? [] : [vec(1, 0), vec(0, 1), vec(-1, 0), vec(0, -1)];
    const onCircle = ways.map((way) => this.center.plus(way, this.radius));
    return [this.start, this.end, ...onCircle.filter((point) => this.holds(point))];
  }
}
