/** A case and its exact answers, by the suite's columns. One that is empty is `null`. */
export interface Row {
  id: string;
  family: string;
  /** In the geometry's order, such as x1, y1, x2, y2, cx, cy, r. */
  inputs: number[];
  hit: boolean;
  /** A room has none. */
  contact: "apart" | "touch" | "overlap";
  /** How far the radius is from the other verdict, in ulps of the largest input. */
  gap_ulps: number;
  [column: string]: unknown;
}

export type Geometry = string; // The bundler lists those that have a suite.

/** By default, a circle's segments in doubles. A ray goes from the first point through the second. */
export function suite(options?: {
  geometry?: Geometry;
  precision?: "f64" | "f32";
  shape?: "segment" | "ray";
}): Row[];
