// What a card is worth, from games between bots. The server plays on while the dialog is closed.

import { get, post } from "./api.js";
import { form, openDialog, toastError } from "./dialogs.js";
import { button, capital, field, fill, h, keepingFocus, prose, select } from "./dom.js";
import { editionQuery, modulesInWords } from "./edition.js";

const LOOK_EVERY = 400; // milliseconds
const BOTS = [
  ["learned", "Bots that learn the game: the first verdict takes minutes"],
  ["greedy", "Greedy bots: quick, but blind to what pays off later"],
];
const chip = document.getElementById("trial");
const progress = h("div.trial");
let build, trial, timer;

chip.addEventListener("click", () => openBalance({ id: trial.design, name: trial.name }));

/** Takes up a trial that began before the page was loaded, and marks a verdict that a save has outdated. */
export function followTrial(next) {
  build = next;
  get("balance").then(show, () => {}); // the heading says so if the studio is gone
}

export function openBalance(design) {
  const bots = select(BOTS);
  const begin = async () =>
    show(await post("balance/start", { ...editionQuery(build), design: design.id, bot: bots.value }));
  const about = `Bots play the same deals with it and without it. They play ${modulesInWords(build)}.`;
  progress.dataset.design = design.id;
  const fields = [h("p.quiet", about), field("Played by", bots)];
  openDialog(`Is ${design.name} balanced?`, form(fields, "Find out", begin), progress);
  draw();
}

function show(answer) {
  trial = answer.trial;
  clearTimeout(timer);
  if (trial?.progress) timer = setTimeout(() => followTrial(build), LOOK_EVERY);
  chip.hidden = !trial;
  chip.textContent =
    trial && `${trial.name}: ${trial.progress ? "judging…" : (trial.verdict ?? "no verdict")}`;
  draw();
}

function draw() {
  const isShown = trial && (trial.progress || trial.design === progress.dataset.design);
  if (trial?.progress && progress.querySelector("progress")) return update(trial);
  keepingFocus(
    progress,
    () => fill(progress, isShown && (trial.progress ? running() : result(trial))),
    () => progress.querySelector("a") ?? progress.closest("dialog").querySelector(".primary"),
  );
  if (trial?.progress) update(trial);
}

function running() {
  const stop = () => post("balance/stop").then(show, toastError);
  return [h("p"), h("progress"), h("p.buttons", button("Stop, and show what is known", stop))];
}

/** In place, since a button that is drawn anew between press and release is never clicked. */
function update({ name, is_stopping, progress: { stage, done, total } }) {
  const [text, bar] = progress.children;
  text.textContent = is_stopping ? "Stopping…" : `${name}. ${stage}${total ? `: ${done} of ${total}` : "…"}`;
  if (total) Object.assign(bar, { max: total, value: done });
}

function result({ failure, verdict, lines, ...about }) {
  if (failure) return h("p.refusal", { role: "alert" }, prose(failure));
  const [heading, ...findings] = lines;
  return h(
    "div.answer",
    { role: "status" },
    h("p.verdict", { class: verdict }, capital(verdict)),
    about.build !== build.id && h("p.switch-news", "The files have changed since this verdict."),
    findings.map((line) => h("p", prose(line))),
    h("p.quiet", heading),
    h("p", h("a", { href: "/verdict", target: "_blank" }, "The whole report")),
  );
}
