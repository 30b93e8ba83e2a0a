import { queriesOf } from "./queries.js";
import { sceneClassOf } from "./scene.js";
import { planeTable, spaceTable } from "./table.js";

export { anyHit, firstHit, markHits } from "./batch.js";
export { isSegmentIntersectingCircle } from "./drop_in.js";

// A module's exports must be written out.
export const {
  bounceOff,
  boundingBox,
  classify,
  clearance,
  collides,
  findCrossings,
  findImpact,
  findNearest,
  incidenceAngle,
  intersects,
  intersectsOutline,
  isWithin,
  raycast,
  validate,
} = queriesOf(planeTable);

export const Scene = sceneClassOf(planeTable);

export const space = Object.freeze({ ...queriesOf(spaceTable), Scene: sceneClassOf(spaceTable) });
