export interface Point {
  x: number;
  y: number;
}
export interface Vector {
  x: number;
  y: number;
}
export interface Segment {
  start: Point;
  end: Point;
}
/** `origin` + t·`direction` for t ≥ 0. */
export interface Ray {
  origin: Point;
  direction: Vector;
}
export interface Circle {
  center: Point;
  radius: number;
}
export interface Box {
  min: Point;
  max: Point;
}

export type Side = "inside" | "on" | "outside";
export interface Relation {
  /** The distance from the centre is above, equal to or below the radius. */
  contact: "apart" | "touch" | "overlap";
  start: Side;
  end: Side;
  crossings: number;
}
export type Problem =
  | "none"
  | "notFinite"
  | "negativeRadius"
  /** An arc's three points are in line, and its middle is beyond an end. */
  | "middleBeyondEnd"
  /** Outside `space`, two points differ in `z`, or a direction has one other than 0. */
  | "notInOnePlane"
  /** A segment or a ray has a `radius` other than 0. */
  | "pathHasRadius";
export interface Nearest {
  t: number;
  point: Point;
  distance: number;
}
export interface Crossing {
  t: number;
  point: Point;
}
/** What a cast reports when it starts inside: a hit at once, the way out, or nothing. */
export type StartInside = "hit" | "exit" | "ignore";
export interface Hit {
  t: number;
  point: Point;
  normal: Vector;
  reflected: Vector;
  startedInside: boolean;
}

/** Its centre goes along `path` as t goes from 0 to 1. */
export interface MovingCircle {
  path: Segment;
  radius: number;
}
/** The points within `radius` of `axis`. */
export interface Wall {
  axis: Segment;
  radius: number;
}
export type Obstacle = Circle | Wall;
export type Target = Obstacle | MovingCircle;
/** What has a clearance. */
export type StillShape = Point | Segment | Obstacle;
export interface Impact {
  t: number;
  /** The mover's, then. */
  center: Point;
  /** On the target's outline. */
  point: Point;
  normal: Vector;
  reflected: Vector;
  /** False for a graze, and for a pair that is already parting. */
  approaching: boolean;
  startedInside: boolean;
}

/** Through three points. If `start` is `end`, the whole circle on the diameter to `middle`. */
export interface Arc {
  start: Point;
  middle: Point;
  end: Point;
}
/** `bulge` is tan(angle / 4), and is positive for an arc that runs anticlockwise. */
export interface BulgeArc {
  start: Point;
  end: Point;
  bulge: number;
}
export type AnyArc = Arc | BulgeArc;
/** In order along the first shape. `t` is NaN if neither is a segment or a ray. */
export type ArcCrossings = Crossing[] & {
  /** They share a stretch. No point is listed then. */
  overlaps: boolean;
};
export interface ArcNearest {
  point: Point;
  distance: number;
}

/** Points, or the numbers x0, y0, x1, y1, … */
export interface Polyline {
  points: ArrayLike<number> | readonly Point[];
}
export interface CircleColumns {
  x: ArrayLike<number>;
  y: ArrayLike<number>;
  radius: ArrayLike<number>;
}
export type Circles = CircleColumns | readonly Circle[];
export interface SceneHit {
  /** The obstacle's number. In a scene, it may be a wall's. */
  circle: number;
  segment: number;
  hit: Hit;
}

/** Whether the segment meets the closed disk, exactly. Invalid input gives `false`. */
export function isSegmentIntersectingCircle(
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  cx: number,
  cy: number,
  radius: number,
): boolean;

// An arc has the fields of a segment too, so its forms come first.

export function validate(arc: AnyArc, other?: StillShape | Ray | AnyArc): Problem;
export function validate(other: StillShape | Ray, arc: AnyArc): Problem;
export function validate(a: Circle, b: Circle): Problem;
/** Why the input is invalid. All the queries below throw a `RangeError` on such input. */
export function validate(path: Segment | Ray, obstacle: Obstacle): Problem;
export function validate(mover: MovingCircle, target: Target): Problem;

/** Whether they share a point. */
export function intersects(a: Segment | Ray | AnyArc, b: AnyArc): boolean;
export function intersects(a: AnyArc, b: Segment | Ray): boolean;
/** Whether the path meets the obstacle, its inside included. */
export function intersects(path: Segment | Ray, obstacle: Obstacle): boolean;
/** Whether it meets the outline. A segment strictly inside does not. */
export function intersectsOutline(path: Segment | Ray, circle: Circle): boolean;
export function classify(path: Segment | Ray, obstacle: Obstacle): Relation;
export function classify(mover: MovingCircle, target: Target): Relation;
export function findNearest(arc: AnyArc, point: Point): ArcNearest;
export function findNearest(path: Segment | Ray, point: Point): Nearest;
/** A circle is its outline, anticlockwise from its rightmost point. */
export function findCrossings(a: Segment | Ray | Circle | AnyArc, b: AnyArc): ArcCrossings;
export function findCrossings(a: AnyArc, b: Segment | Ray | Circle): ArcCrossings;
export function findCrossings(a: Circle, b: Circle): ArcCrossings;
export function findCrossings(path: Segment | Ray, circle: Circle): Crossing[];
export function raycast(
  path: Segment | Ray,
  obstacle: Obstacle,
  startInside?: StartInside,
): Hit | null;
/** Radians from the normal, 0 to π/2. */
export function incidenceAngle(
  path: Segment | Ray,
  circle: Circle,
  startInside?: StartInside,
): number | null;
/** The rest of the way after a bounce. */
export function bounceOff<Path extends Segment | Ray>(
  path: Path,
  circle: Circle,
): (Path extends Ray ? Ray : Segment) | null;
/** The same, if the impact is approaching. */
export function bounceOff(mover: MovingCircle, target: Obstacle): MovingCircle | null;
/** The least box that holds the shape, or all that a mover sweeps. */
export function boundingBox(shape: Segment | Ray | Obstacle | MovingCircle): Box;

/** The least distance between their axes or centres, less both radii: negative where they overlap. */
export function clearance(a: StillShape | AnyArc, b: StillShape | AnyArc): number;
/** Whether the exact clearance is at most `distance`, which may be negative. */
export function isWithin(a: StillShape | AnyArc, b: StillShape | AnyArc, distance: number): boolean;

/** Whether they ever touch or overlap. */
export function collides(mover: MovingCircle, target: Target): boolean;
/** When and where they first do. */
export function findImpact(mover: MovingCircle, target: Target): Impact | null;

/** Sets `hits[i]` to 1 if the path meets circle i, else to 0. Returns the number of 1s. */
export function markHits(
  path: Segment | Ray | Polyline,
  circles: Circles,
  hits: Uint8Array,
): number;
export function anyHit(path: Segment | Ray | Polyline, circles: Circles): boolean;
/** On the earliest segment, at the least exact t. A true tie goes to the lower index. */
export function firstHit(
  path: Segment | Ray | Polyline,
  circles: Circles,
  startInside?: StartInside,
): SceneHit | null;

export interface SceneImpact {
  obstacle: number;
  impact: Impact;
}
export interface SceneClearance {
  obstacle: number;
  clearance: number;
}

/** Where a move changed direction. */
export interface Turn {
  obstacle: number;
  center: Point;
  normal: Vector;
}
export interface Move {
  end: Point;
  /** The asked motion as the turns have left it: the next frame's velocity. */
  motion: Vector;
  /** It was jammed, turned a million times, or would have overflowed. */
  cutShort: boolean;
}

/** An index, built once, whose answers are those of asking every obstacle. They number from 0, the circles first. */
export class Scene {
  constructor(circles: Circles, walls?: readonly Wall[]);
  anyHit(path: Segment | Ray | Polyline | MovingCircle): boolean;
  /** In ascending order. */
  findHits(path: Segment | Ray | Polyline | MovingCircle): number[];
  /** Of every obstacle, so `circle` may be the number of a wall. */
  firstHit(path: Segment | Ray | Polyline, startInside?: StartInside): SceneHit | null;
  /** Of the impacts that are approaching, the one at the least exact t. */
  firstImpact(mover: MovingCircle): SceneImpact | null;
  /** The obstacle of the least exact clearance. A true tie goes to the lower number. */
  nearest(shape: StillShape): SceneClearance | null;
  /** Mirrors the rest of the way at each impact, and never leaks. Replaces the contents of `turns`. */
  bounce(mover: MovingCircle, turns?: Turn[]): Move;
  /** As `bounce`, but it keeps the asked motion less its part into whatever it touches. */
  slide(mover: MovingCircle, turns?: Turn[]): Move;
  /** A scene that sees only those of this one's obstacles that are not 0 or false. Their numbers stay. */
  only(mask: ArrayLike<number | boolean>): Scene;
  /** A scene with a few more obstacles, numbered after the rest. It shares their index. */
  with(circles: Circles, walls?: readonly Wall[]): Scene;
  /** How many obstacles it has, the hidden ones included. */
  readonly size: number;
}

/** The same queries for spheres and capsules. Every point and vector has a `z`. */
export namespace space {
  interface Point {
    x: number;
    y: number;
    z: number;
  }
  interface Vector {
    x: number;
    y: number;
    z: number;
  }
  interface Segment {
    start: Point;
    end: Point;
  }
  interface Ray {
    origin: Point;
    direction: Vector;
  }
  interface Sphere {
    center: Point;
    radius: number;
  }
  interface Box {
    min: Point;
    max: Point;
  }
  interface Nearest {
    t: number;
    point: Point;
    distance: number;
  }
  interface Crossing {
    t: number;
    point: Point;
  }
  interface Hit {
    t: number;
    point: Point;
    normal: Vector;
    reflected: Vector;
    startedInside: boolean;
  }
  interface MovingSphere {
    path: Segment;
    radius: number;
  }
  /** The points within `radius` of `axis`. */
  interface Capsule {
    axis: Segment;
    radius: number;
  }
  type Obstacle = Sphere | Capsule;
  type Target = Obstacle | MovingSphere;
  type StillShape = Point | Segment | Obstacle;
  interface Impact {
    t: number;
    center: Point;
    point: Point;
    normal: Vector;
    reflected: Vector;
    approaching: boolean;
    startedInside: boolean;
  }
  /** Points, or the numbers x0, y0, z0, x1, … */
  interface Polyline {
    points: ArrayLike<number> | readonly Point[];
  }
  interface SphereColumns {
    x: ArrayLike<number>;
    y: ArrayLike<number>;
    z: ArrayLike<number>;
    radius: ArrayLike<number>;
  }
  type Spheres = SphereColumns | readonly Sphere[];
  interface SceneHit {
    /** The number of the sphere or capsule, under the name that the plane has. */
    circle: number;
    segment: number;
    hit: Hit;
  }
  interface SceneImpact {
    obstacle: number;
    impact: Impact;
  }
  interface Turn {
    obstacle: number;
    center: Point;
    normal: Vector;
  }
  interface Move {
    end: Point;
    motion: Vector;
    cutShort: boolean;
  }

  function validate(path: Segment | Ray, obstacle: Obstacle): Problem;
  function validate(mover: MovingSphere, target: Target): Problem;
  function intersects(path: Segment | Ray, obstacle: Obstacle): boolean;
  function intersectsOutline(path: Segment | Ray, sphere: Sphere): boolean;
  function classify(path: Segment | Ray, obstacle: Obstacle): Relation;
  function classify(mover: MovingSphere, target: Target): Relation;
  function findNearest(path: Segment | Ray, point: Point): Nearest;
  function findCrossings(path: Segment | Ray, sphere: Sphere): Crossing[];
  function raycast(path: Segment | Ray, obstacle: Obstacle, startInside?: StartInside): Hit | null;
  function incidenceAngle(
    path: Segment | Ray,
    sphere: Sphere,
    startInside?: StartInside,
  ): number | null;
  function bounceOff<Path extends Segment | Ray>(
    path: Path,
    sphere: Sphere,
  ): (Path extends Ray ? Ray : Segment) | null;
  function bounceOff(mover: MovingSphere, target: Obstacle): MovingSphere | null;
  function boundingBox(shape: Segment | Ray | Obstacle | MovingSphere): Box;
  function clearance(a: StillShape, b: StillShape): number;
  function isWithin(a: StillShape, b: StillShape, distance: number): boolean;
  function collides(mover: MovingSphere, target: Target): boolean;
  function findImpact(mover: MovingSphere, target: Target): Impact | null;

  class Scene {
    constructor(spheres: Spheres, capsules?: readonly Capsule[]);
    anyHit(path: Segment | Ray | Polyline | MovingSphere): boolean;
    findHits(path: Segment | Ray | Polyline | MovingSphere): number[];
    firstHit(path: Segment | Ray | Polyline, startInside?: StartInside): SceneHit | null;
    firstImpact(mover: MovingSphere): SceneImpact | null;
    nearest(shape: StillShape): SceneClearance | null;
    bounce(mover: MovingSphere, turns?: Turn[]): Move;
    slide(mover: MovingSphere, turns?: Turn[]): Move;
    only(mask: ArrayLike<number | boolean>): Scene;
    with(spheres: Spheres, capsules?: readonly Capsule[]): Scene;
    readonly size: number;
  }
}
