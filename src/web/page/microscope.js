// The verdicts in the last places around a case, textbook beside exact.
import { isSegmentIntersectingCircle } from "segcircle";

import { element, ink, say } from "./dom.js";
import { derive, drawFigure } from "./figure.js";
import { Frame } from "./frame.js";
import { textbook } from "./textbook.js";

/** @import { Case } from "./case.js" */
/** @import { View } from "./main.js" */

/** @type {Record<string, { numbers: Case, zoom: number }>} */
const presets = {
  Tangent: { numbers: [0.9, 2.4, 2.5, 1.2, 1.1, 1.3, 0.76], zoom: 0 },
  "Zero length": { numbers: [1.7, 2.1, 1.7, 2.1, 1.1, 1.3, 1], zoom: 0 },
  "Axis-aligned": { numbers: [-0.3, 0.9, 1.1, 0.9, 0.4, 0.2, 0.7], zoom: 0 },
  "End inside": { numbers: [-4.3, -2.1, 0.5, 0.5, 1.1, 1.3, 1.0000000000000002], zoom: 0 },
  "Far away": { numbers: [-3e8, -4e8, 3e8, 4e8, 0.8, -0.6, 1], zoom: 24 },
};

const reach = 24;
const side = 2 * reach + 1;

/** The gap from this magnitude to the next double. @param {number} magnitude */
function ulpOf(magnitude) {
  const bits = new BigUint64Array(Float64Array.of(magnitude).buffer)[0];
  return 2 ** (Math.max(Number(bits >> 52n), 1) - 1075);
}

/** @type {(id: string, colours: string[]) => void} */
function drawMap(id, colours) {
  const canvas = element(id, HTMLCanvasElement);
  canvas.width = canvas.height = side;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  colours.forEach((colour, i) => {
    // A faint chequer shows the cells, and lets the wrong ones stand out.
    context.globalAlpha = colour === "hit" || colour === "miss" ? 0.62 + 0.05 * (i % 2) : 1;
    context.fillStyle = ink(colour);
    context.fillRect(i % side, Math.floor(i / side), 1, 1);
  });
}

/** @type {(changed: () => void) => View} */
export function microscope(changed) {
  const zoom = element("zoom", HTMLInputElement);
  const overview = element("overview", HTMLCanvasElement);
  let { numbers } = presets.Tangent;

  const buttons = Object.entries(presets).map(([name, preset]) => {
    const button = Object.assign(document.createElement("button"), {
      textContent: name,
      value: name,
    });
    button.addEventListener("click", () => {
      numbers = preset.numbers;
      zoom.valueAsNumber = preset.zoom;
      changed();
    });
    return button;
  });
  element("presets", HTMLElement).append(...buttons);
  zoom.addEventListener("input", changed);

  function draw() {
    const [x1, y1, x2, y2, cx, cy, r] = numbers;
    const step = ulpOf(Math.max(Math.abs(cx), Math.abs(cy), r)) * 2 ** zoom.valueAsNumber;
    const cells = Array.from({ length: side * side }, (_, i) => {
      const x = cx + ((i % side) - reach) * step;
      const y = cy + (reach - Math.floor(i / side)) * step;
      const hit = isSegmentIntersectingCircle(x1, y1, x2, y2, x, y, r);
      const exact = hit ? "hit" : "miss";
      const isRight = textbook(x1, y1, x2, y2, x, y, r) === hit;
      return { exact, pasted: isRight ? exact : { hit: "lost", miss: "wrong" }[exact] };
    });
    drawMap(
      "exact-map",
      cells.map(({ exact }) => exact),
    );
    drawMap(
      "textbook-map",
      cells.map(({ pasted }) => pasted),
    );
    say(
      "wrong-count",
      `${cells.filter(({ exact, pasted }) => exact !== pasted).length} of ${cells.length} wrong`,
    );
    say("hit-count", `${cells.filter(({ exact }) => exact === "hit").length} hit`);
    say(
      "step",
      `${zoom.valueAsNumber === 0 ? "1 ulp" : `2^${zoom.value} ulps`}: ${step.toExponential(1)}`,
    );
    drawFigure(overview, new Frame(overview, numbers), derive(numbers));
    for (const button of buttons) {
      button.ariaPressed = String(`${presets[button.value].numbers}` === `${numbers}`);
    }
  }

  return { draw, zoom, getCase: () => numbers, setCase: (given) => (numbers = given) };
}
