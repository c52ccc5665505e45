// The problems of the last save, over the last good build.

import { get } from "./api.js";
import { counted, fill, h, keepingFocus, prose } from "./dom.js";
import { editionQuery } from "./edition.js";
import { placeLink } from "./editor.js";

const NONE = { errors: 0, warnings: 0, shown: [] };
const panel = document.getElementById("problems");
const health = document.getElementById("health");
let status;
let printing = NONE;
let isOpen = false;
let proofing = null; // stands for the latest round of `proofread`, until that is done

health.addEventListener("click", toggleProblems);

/** Whether the files have errors, so that the page shows an earlier build. */
export const isStale = () => status?.problems.errors > 0;

export function toggleProblems() {
  isOpen = !isOpen;
  draw();
}

/** `next` is null while the server is gone. */
export function showProblems(next) {
  if (next?.problems.errors) isOpen = true;
  else if (status?.problems.errors || printing.errors) isOpen = false;
  if (next?.build?.id !== status?.build?.id) [printing, proofing] = [NONE, next?.build && {}];
  status = next;
  draw();
}

/** Has every card typeset, a few at a time, whichever view is open. */
export async function proofread(build) {
  const round = (proofing = {});
  for (let isDone = false; !isDone;) {
    const found = await get("proof", editionQuery(build)).catch(asProblem);
    if (round !== proofing) return;
    isDone = found.done;
    if (isDone) proofing = null;
    showPrintProblems(found.problems);
  }
}

function asProblem(error) {
  const shown = [{ severity: "error", message: `The cards can't be typeset. ${error.message}`, places: [] }];
  return { done: true, problems: { ...NONE, errors: 1, shown } };
}

/** Those that only drawing the cards finds, such as a text that doesn't fit. */
export function showPrintProblems(found) {
  if (found.errors > printing.errors) isOpen = true;
  printing = found;
  draw();
}

function draw() {
  const own = status?.problems ?? NONE;
  const errors = own.errors + printing.errors;
  const warnings = own.warnings + printing.warnings;
  const shown = [...own.shown, ...printing.shown];
  const tally = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")].filter(
    Boolean,
  );
  const otherwise = proofing ? "Checking the print…" : "No problems";
  health.textContent = status ? tally.join(", ") || otherwise : "Not connected";
  health.className = !status || errors ? "error" : warnings ? "warning" : proofing ? "" : "fine";
  panel.hidden = !isOpen || !shown.length;
  health.ariaExpanded = !panel.hidden;
  const rest = errors + warnings - shown.length;
  const content = [
    own.errors > 0 &&
      status.build &&
      h("p.stale", "Below is the last good build. It stays until these are put right."),
    shown.map(problem),
    rest > 0 &&
      h("p.stale", prose(`And ${rest} more. \`rulewright check --fit --format json\` lists them all.`)),
  ];
  keepingFocus(
    panel,
    () => fill(panel, content),
    () => health,
  );
}

export function problem({ severity, code, message, hint, places }) {
  const kind = h(
    "span.severity",
    { title: code && `For an example and its fix: rulewright explain ${code}` },
    severity,
  );
  return h(
    "article.problem",
    { class: severity },
    h("h2", kind, h("span", prose(message)), code && h("small", code)),
    places.map(place),
    hint && h("p.hint", prose(hint)),
  );
}

function place({ label, where, source, ...spot }) {
  const [before, word, after] = source ?? [];
  return [
    h("p.where", placeLink(where, spot), label && ` ${label}`),
    source && h("pre", h("span.line", spot.line), before, h("mark", word || " "), after),
  ];
}
