// The fields, the choice of geometry, and the presets.
import { replaceCase } from "./address.js";
import { geometries, inputsOf, numbersOf, withNumbers } from "./case.js";
import { element, made, say } from "./dom.js";
import { kinds } from "./kinds.js";
import { isWholeCase, numberIn, Problem, readCase, readInputs } from "./reading.js";
import { change, show, state } from "./state.js";

const form = element("case", HTMLFormElement);
const fields = element("fields", HTMLElement);
const chooser = element("geometry", HTMLSelectElement);
const inputs = () => [...fields.querySelectorAll("input")];

const presets = Object.entries(kinds).map(([name, { numbers, zoom = 0 }]) => {
  const button = made("button", { type: "button", textContent: name });
  button.addEventListener("click", () =>
    replaceCase(withNumbers(state.case, "circle", numbers), zoom),
  );
  return { button, numbers };
});
element("presets", HTMLElement).append(...presets.map(({ button }) => button));

/** @param {() => void} read */
function attempt(read) {
  try {
    read();
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    change({ problem });
  }
}

/** Typing a whole case into a field changes that field on the way, which Back should not keep. */
let beforeTyping = state.case;
fields.addEventListener("focusin", () => (beforeTyping = state.case));

/** A whole case that is being typed waits for Enter, as its last number may be half done. */
fields.addEventListener("input", (event) => {
  const typed = inputs();
  const whole = typed.find(({ value }) => isWholeCase(value));
  attempt(() => {
    if (!whole) return show(readInputs(state.case, (_, i) => typed[i].value));
    const c = readCase(state.case, whole.value);
    if (
      event instanceof InputEvent &&
      (event.data ?? "").length <= 1 &&
      event.inputType !== "insertFromDrop"
    ) {
      throw new Problem("Press Enter to use this case.");
    }
    replaceCase(c);
  });
});

fields.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !isWholeCase(target.value)) return;
  attempt(() => {
    const c = readCase(state.case, target.value);
    show(beforeTyping);
    replaceCase(c);
  });
});

// A field would drop the line breaks, and keep the text around the caret.
fields.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text") ?? "";
  if (!(event.target instanceof HTMLInputElement) || !isWholeCase(text)) return;
  event.preventDefault();
  event.target.value = text;
  attempt(() => replaceCase(readCase(state.case, text)));
});

form.addEventListener("submit", (event) => event.preventDefault());
chooser.addEventListener("change", () =>
  show({ ...state.case, geometry: geometries[chooser.selectedIndex] }),
);
element("copy", HTMLButtonElement).addEventListener("click", () => {
  getSelection()?.selectAllChildren(element("command", HTMLElement));
  navigator.clipboard?.writeText(element("command", HTMLOutputElement).value);
});

export function drawForm() {
  const { case: c, problem, notice } = state;
  const wanted = inputsOf(c.geometry);
  if (inputs().length !== wanted.length) {
    fields.replaceChildren(
      ...wanted.map(([name]) => made("label", { className: name }, name, made("input", { name }))),
    );
  }
  inputs().forEach((input, i) => {
    const [name, key] = wanted[i];
    // What was typed stays as it was typed.
    if (!problem && numberIn(input.value) !== c[key]) input.value = String(c[key]);
    input.setAttribute("aria-invalid", String(problem?.input === name));
  });
  chooser.selectedIndex = geometries.indexOf(c.geometry);
  for (const { button, numbers } of presets) {
    button.setAttribute("aria-pressed", String(!problem && `${numbers}` === `${numbersOf(c)}`));
  }
  say("problem", problem?.message ?? notice ?? "");
  const flag = c.geometry === "circle" ? "" : `--geometry ${c.geometry} `;
  say("command", `segcircle query ${flag}${numbersOf(c).join(" ")}`);
}
