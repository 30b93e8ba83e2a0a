export * from "./drop_in.js";
export * from "./queries.js";
export * from "./scene.js";
