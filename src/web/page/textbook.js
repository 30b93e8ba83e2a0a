/**
 * The function that everyone pastes, to compare with: project, clamp, measure.
 * @type {(x1: number, y1: number, x2: number, y2: number, cx: number, cy: number, r: number) => boolean}
 */
export function textbook(x1, y1, x2, y2, cx, cy, r) {
  const dx = x2 - x1;
  const dy = y2 - y1;
  const t = Math.max(0, Math.min(1, ((cx - x1) * dx + (cy - y1) * dy) / (dx * dx + dy * dy)));
  const ex = cx - (x1 + t * dx);
  const ey = cy - (y1 + t * dy);
  return ex * ex + ey * ey <= r * r;
}
