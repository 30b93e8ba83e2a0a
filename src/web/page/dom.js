/** @import { Point } from "segcircle" */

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
 * upward. A tap or a click is no drag, and a second finger ends one.
 * @type {(node: HTMLElement, start: () => (x: number, y: number) => void) => void}
 */
export function onDrag(node, start) {
  /** @type {((event: PointerEvent) => void) | undefined} */
  let moved;
  addEventListener("pointerdown", () => (moved = undefined), { capture: true });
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

/**
 * As two fingers move, `pinched` is told by what factor they have spread, where their middle was,
 * and where it is. Places are in pixels from the node's middle, with y upward.
 * @type {(node: HTMLElement, pinched: (factor: number, from: Point, to: Point) => void) => void}
 */
export function onPinch(node, pinched) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  /** @param {PointerEvent} event */
  function place({ pointerId, clientX, clientY }) {
    const { x, y, width, height } = node.getBoundingClientRect();
    fingers.set(pointerId, { x: clientX - x - width / 2, y: y + height / 2 - clientY });
  }
  function grip() {
    const [a, b] = fingers.values();
    return {
      width: Math.hypot(a.x - b.x, a.y - b.y) + 1,
      middle: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 },
    };
  }
  node.addEventListener("pointerdown", (event) => event.pointerType === "touch" && place(event));
  node.addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return;
    const before = fingers.size > 1 && grip();
    place(event);
    if (before) pinched(grip().width / before.width, before.middle, grip().middle);
  });
  for (const ending of /** @type {const} */ (["pointerup", "pointercancel"]))
    addEventListener(ending, ({ pointerId }) => fingers.delete(pointerId));
}
