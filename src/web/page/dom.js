/** @type {<T extends Element>(id: string, type: new () => T) => T} */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no ${type.name} #${id}`);
  return found;
}

/** @type {(id: string, text: string | number) => void} */
export function say(id, text) {
  const output = element(id, HTMLOutputElement);
  // A screen reader announces every write.
  if (output.value !== String(text)) output.value = String(text);
}

const styles = getComputedStyle(document.documentElement);

/** A colour of style.css. @param {string} name */
export const ink = (name) => styles.getPropertyValue(`--${name}`).trim();
