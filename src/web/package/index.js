export * from "./queries.js";
export * from "./scene.js";
