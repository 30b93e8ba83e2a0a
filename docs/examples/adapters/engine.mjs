/**
 * A stand-in for your engine.
 * @type {(x1: number, y1: number, x2: number, y2: number, cx: number, cy: number, r: number) => boolean}
 */
export const hits = (x1, y1, x2, y2, cx, cy, r) => {
  const [dx, dy, ax, ay] = [x2 - x1, y2 - y1, cx - x1, cy - y1];
  const dd = dx * dx + dy * dy;
  const t = dd > 0 ? Math.min(Math.max((ax * dx + ay * dy) / dd, 0), 1) : 0;
  const [ex, ey] = [ax - t * dx, ay - t * dy];
  return ex * ex + ey * ey <= r * r;
};
