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

/** @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, properties: Partial<HTMLElementTagNameMap[Tag]>, ...children: (Node | string)[]) => HTMLElementTagNameMap[Tag]} */
export function made(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** Which way an arrow key points, with y upward; ten times as far with Shift. @param {KeyboardEvent} event */
export function arrowOf(event) {
  const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[
    event.key
  ];
  if (!way || event.altKey || event.metaKey) return undefined;
  event.preventDefault();
  const [x, y] = way.map((step) => step * (event.shiftKey ? 10 : 1));
  return { x, y };
}

/**
 * At a press, `start` gives a function, which is told how far the pointer has gone since, with y
 * upward. A tap or a click is no drag.
 * @type {(node: HTMLElement, start: () => (x: number, y: number) => void) => void}
 */
export function onDrag(node, start) {
  /** @type {((event: PointerEvent) => void) | undefined} */
  let moved;
  node.addEventListener("pointerdown", (press) => {
    if (!press.isPrimary || press.button !== 0) return;
    node.setPointerCapture(press.pointerId);
    const follow = start();
    let isDrag = false;
    moved = ({ clientX, clientY }) => {
      const [x, y] = [clientX - press.clientX, press.clientY - clientY];
      isDrag ||= Math.hypot(x, y) > (press.pointerType === "mouse" ? 3 : 8);
      if (isDrag) follow(x, y);
    };
  });
  node.addEventListener("pointermove", (event) => event.isPrimary && moved?.(event));
  node.addEventListener("lostpointercapture", () => (moved = undefined));
}
