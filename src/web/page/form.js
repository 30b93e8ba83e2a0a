// The fields, the choice of geometry, and the presets.
import { endEdit, replaceCase } from "./address.js";
import {
  commandOf,
  doublesBack,
  firstCase,
  geometries,
  inputsOf,
  numbersOf,
  titleOf,
  withNumbers,
} from "./case.js";
import { element, made, say } from "./dom.js";
import { kindsOf } from "./kinds.js";
import { numberIn } from "./numbers.js";
import { isWholeCase, Problem, readCase, readInputs } from "./reading.js";
import { change, show, state } from "./state.js";

/** @import { Case, Geometry } from "./case.js" */

const form = element("case", HTMLFormElement);
const fields = element("fields", HTMLElement);
const chooser = element("geometry", HTMLSelectElement);
const presets = element("presets", HTMLElement);
const inputs = () => [...fields.querySelectorAll("input")];

/** @type {(text: string, act: () => void) => HTMLButtonElement} */
const button = (text, act) => made("button", { type: "button", textContent: text, onclick: act });

/** A problem with a whole case marks the `field` that holds it. @type {(read: () => void, field?: string) => void} */
function attempt(read, field) {
  try {
    read();
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    change({ problem: Object.assign(problem, { field: field ?? problem.field }) });
  }
}

/** The last whole case, in case its geometry has to be asked for. */
let whole = { field: "", text: "" };

/** @type {(field: string, text: string, chosen?: Geometry) => void} */
function useWholeCase(field, text, chosen) {
  whole = { field, text };
  attempt(() => {
    show(readCase(state.case, text, chosen));
    endEdit();
  }, field);
}

fields.addEventListener("input", (event) => {
  const { target } = event;
  if (!(target instanceof HTMLInputElement)) return;
  // A whole case that was refused is dropped once another field is edited.
  inputs().forEach((input, i) => {
    if (input !== target && isWholeCase(input.value))
      input.value = String(numbersOf(state.case)[i]);
  });
  if (!isWholeCase(target.value))
    return attempt(() => show(readInputs(state.case, (_, i) => inputs()[i].value)));
  const isTyped =
    event instanceof InputEvent &&
    (event.data ?? "").length <= 1 &&
    event.inputType !== "insertFromDrop";
  if (!isTyped) return useWholeCase(target.name, target.value);
  // Its last number may be half done.
  change({ problem: new Problem("Press Enter to use this case.") });
});

fields.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && isWholeCase(target.value) && !state.problem?.field)
    useWholeCase(target.name, target.value);
});

// A field would drop the line breaks, and keep the text around the caret.
fields.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text") ?? "";
  if (!(event.target instanceof HTMLInputElement) || !isWholeCase(text)) return;
  event.preventDefault();
  inputs().forEach(
    (input, i) =>
      (input.value =
        input === event.target ? text.slice(0, 1000) : String(numbersOf(state.case)[i])),
  );
  endEdit();
  useWholeCase(event.target.name, text);
});

form.addEventListener("submit", (event) => event.preventDefault());
chooser.append(...geometries.map((geometry) => made("option", {}, titleOf(geometry))));
chooser.addEventListener("change", () => {
  const geometry = geometries[chooser.selectedIndex];
  if (state.problem?.choices.includes(geometry))
    return useWholeCase(whole.field, whole.text, geometry);
  const c = { ...state.case, geometry };
  // The ends of an arc with a bulge may have moved past the other form's middle.
  replaceCase(doublesBack(c) ? withNumbers(c, geometry, numbersOf({ ...firstCase, geometry })) : c);
});
element("copy", HTMLButtonElement).addEventListener("click", () => {
  getSelection()?.selectAllChildren(element("command", HTMLElement));
  navigator.clipboard?.writeText(element("command", HTMLOutputElement).value);
});

/** @param {Case} c */
function layOut(c) {
  const { geometry } = c;
  const wanted = inputsOf(geometry);
  if (`${inputs().map(({ name }) => name)}` !== `${wanted.map(([name]) => name)}`) {
    const labelled = wanted.map(([name, key]) =>
      made("label", { className: name }, name, made("input", { name, value: `${c[key]}` })),
    );
    fields.replaceChildren(...labelled);
  }
  if (presets.dataset.geometry === geometry) return;
  presets.dataset.geometry = geometry;
  presets.replaceChildren(
    ...kindsOf(geometry).map(({ name, numbers }) =>
      button(name, () => replaceCase(withNumbers(state.case, geometry, numbers), { zoom: 0 })),
    ),
  );
}

/** @type {Problem | undefined} */
let shownProblem;

export function drawForm() {
  const { case: c, problem, origin } = state;
  layOut(c);
  const numbers = numbersOf(c);
  inputs().forEach((input, i) => {
    // What was typed stays as it was typed.
    if (!problem && numberIn(input.value) !== numbers[i]) input.value = String(numbers[i]);
    input.setAttribute("aria-invalid", String(problem?.field === input.name));
  });
  chooser.selectedIndex = geometries.indexOf(c.geometry);
  kindsOf(c.geometry).forEach((kind, i) =>
    presets.children[i].setAttribute(
      "aria-pressed",
      String(!problem && `${kind.numbers}` === `${numbers}`),
    ),
  );

  element("trouble", HTMLElement).hidden = !problem;
  say("problem", problem?.message ?? "");
  if (problem !== shownProblem) {
    const choices = (problem?.choices ?? []).map((geometry) =>
      button(titleOf(geometry), () => useWholeCase(whole.field, whole.text, geometry)),
    );
    element("choices", HTMLElement).replaceChildren(...choices);
  }
  shownProblem = problem;
  say("notice", origin?.notice ?? "");
  say("command", commandOf(c));
}
