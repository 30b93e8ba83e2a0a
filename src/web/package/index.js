export { anyHit, firstHit, markHits } from "./batch.js";
export * from "./drop_in.js";
export * from "./queries.js";
export * from "./scene.js";
