/** @type {(x1: number, y1: number, x2: number, y2: number, cx: number, cy: number, r: number) => boolean} */
export function textbook(x1, y1, x2, y2, cx, cy, r) {
  const dx = x2 - x1;
  const dy = y2 - y1;
  const along = (cx - x1) * dx + (cy - y1) * dy;
  const t = Math.max(0, Math.min(1, along / (dx * dx + dy * dy)));
  const ex = cx - (x1 + t * dx);
  const ey = cy - (y1 + t * dy);
  return ex * ex + ey * ey <= r * r;
}
