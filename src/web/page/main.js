// Draws the state, whenever it or the page's size changes.
import { keepAddress } from "./address.js";
import { answerOf, verdictOf } from "./answer.js";
import { element, say } from "./dom.js";
import { drawExplore } from "./explore.js";
import { drawForm } from "./form.js";
import { describe } from "./kinds.js";
import { drawMicroscope, exploreTheCell } from "./microscope.js";
import { drawRoom } from "./room/view.js";
import { change, observers, state } from "./state.js";
import { drawTrail } from "./trail.js";

const tabs = [...element("views", HTMLElement).querySelectorAll("button")];
for (const tab of tabs) {
  tab.addEventListener("click", () => {
    if (state.view === "microscope" && tab.value === "explore") exploreTheCell();
    else change({ view: tab.value });
  });
}
element("examine", HTMLButtonElement).addEventListener("click", () =>
  change({ view: "microscope" }),
);

let shownView = state.view;

function draw() {
  const { view, problem } = state;
  for (const part of document.querySelectorAll("[data-view]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-view")?.includes(view));
  }
  for (const tab of tabs) tab.setAttribute("aria-pressed", String(tab.value === view));
  if (view !== shownView) element("controls", HTMLElement).scrollTop = 0;
  shownView = view;
  drawForm();
  if (view === "room") return drawRoom();
  if (view === "trail") return drawTrail();

  const answer = problem ? undefined : answerOf(state.case);
  document.body.dataset.contact = answer?.contact ?? "none";
  say("verdict", answer ? verdictOf(answer) : "No verdict");
  if (!answer) return;
  say("kind", describe(state.case, answer));
  (view === "explore" ? drawExplore : drawMicroscope)(answer);
}

observers.push(draw);
keepAddress();
const resizes = new ResizeObserver(draw);
for (const canvas of document.querySelectorAll("canvas")) resizes.observe(canvas);
