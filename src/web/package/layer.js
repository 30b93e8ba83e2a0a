// A query in the plane reads no z. That is right only while all its points share one, as the sprites
// of a layer do. A point that has none lies in any layer.

export class Layer {
  /** @type {{ z: unknown, name: string } | undefined} */
  #first;

  /** @param {Layer} [scene] The layer that the obstacles have fixed already. */
  constructor(scene) {
    if (scene) this.#first = scene.#first;
  }

  /** `nameOf` gives the name of the z. @type {(z: unknown, nameOf: () => string) => void} */
  admit(z, nameOf) {
    if (z == null || z === this.#first?.z) return;
    if (this.#first) refuse(`${this.#first.name} is ${this.#first.z}, and ${nameOf()} is ${z}`);
    this.#first = { z, name: nameOf() };
  }

  /** A direction must stay within the layer. @type {(z: unknown, name: string) => void} */
  admitSlope(z, name) {
    if (z != null && z !== 0) refuse(`${name} is ${z}`);
  }
}

/** @param {string} why */
function refuse(why) {
  throw new RangeError(
    `segcircle: ${why}, so the shapes are not in one plane. For spheres, use the queries in ` +
      "`space`, such as space.intersects; to look from above, leave out z",
  );
}
