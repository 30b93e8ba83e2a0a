// Keeps the view, the form and the address in step.
import { names, parseCase } from "./case.js";
import { element, say } from "./dom.js";
import { explore } from "./explore.js";
import { microscope } from "./microscope.js";
import { trail } from "./trail.js";

/** @import { Case } from "./case.js" */
/**
 * @typedef {object} View
 * @property {() => void} draw
 * @property {() => Case} [getCase]
 * @property {(numbers: Case) => void} [setCase]
 * @property {HTMLInputElement} [zoom]
 */

const form = element("case", HTMLFormElement);
const inputs = [...form.querySelectorAll("input")];
const tabs = [...document.querySelectorAll("nav button")].filter(
  (tab) => tab instanceof HTMLButtonElement,
);

/** @type {Record<string, View>} */
const views = { explore: explore(refresh), trail: trail(), microscope: microscope(refresh) };
let current = "explore";
let addressTimer = 0;

function writeAddress() {
  const { getCase, zoom } = views[current];
  const fields = new URLSearchParams({ view: current });
  getCase?.().forEach((number, i) => fields.set(names[i], String(number).replace("+", "")));
  if (zoom) fields.set("zoom", zoom.value);
  history.replaceState(null, "", `#${fields}`);
}

/** Browsers limit how often the address may change. */
function writeAddressSoon() {
  clearTimeout(addressTimer);
  addressTimer = window.setTimeout(writeAddress, 150);
}

function complain({ index = -1, problem = "" } = {}) {
  inputs.forEach((input, i) => (input.ariaInvalid = String(i === index)));
  say("problem", problem);
}

function render() {
  for (const part of document.querySelectorAll("[data-view]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-view")?.includes(current));
  }
  for (const tab of tabs) tab.ariaPressed = String(tab.value === current);
  views[current].getCase?.().forEach((number, i) => (inputs[i].value = String(number)));
  complain();
  views[current].draw();
}

function refresh() {
  render();
  writeAddressSoon();
}

function readAddress() {
  clearTimeout(addressTimer);
  const fields = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B"));
  current = Object.keys(views).find((name) => name === fields.get("view")) ?? "explore";
  const { setCase, zoom } = views[current];
  const parsed = parseCase(names.map((name) => fields.get(name) ?? ""));
  if (zoom) zoom.valueAsNumber = Number(fields.get("zoom")) | 0;
  if ("numbers" in parsed) {
    setCase?.(parsed.numbers);
    if (current === "explore") element("follow", HTMLInputElement).checked = false;
  }
  render();
  if ("problem" in parsed && names.some((name) => fields.has(name))) {
    complain({ problem: `The address was not used: ${parsed.problem}` });
  }
}

form.addEventListener("input", () => {
  const parsed = parseCase(inputs.map((input) => input.value));
  if ("problem" in parsed) return complain(parsed);
  complain();
  views[current].setCase?.(parsed.numbers);
  views[current].draw();
  writeAddressSoon();
});
for (const tab of tabs) {
  tab.addEventListener("click", () => {
    current = tab.value;
    refresh();
  });
}
element("examine", HTMLButtonElement).addEventListener("click", () => {
  current = "microscope";
  const { setCase, zoom } = views.microscope;
  setCase?.(/** @type {Case} */ (views.explore.getCase?.().slice()));
  if (zoom) zoom.valueAsNumber = 0;
  refresh();
});
addEventListener("hashchange", readAddress);
readAddress();

const resizes = new ResizeObserver(() => views[current].draw());
for (const section of document.querySelectorAll("section")) resizes.observe(section);
