// The problems of the last save, over the last good build.

import { counted, fill, h, prose } from "./dom.js";

const NONE = { errors: 0, warnings: 0, shown: [] };
const panel = document.getElementById("problems");
const health = document.getElementById("health");
let status;
let printing = NONE;
let isOpen = false;

health.addEventListener("click", toggleProblems);

export function toggleProblems() {
  isOpen = !isOpen;
  draw();
}

/** `next` is null while the server is gone. */
export function showProblems(next) {
  if (next?.problems.errors) isOpen = true;
  else if (status?.problems.errors || printing.errors) isOpen = false;
  if (next?.build?.id !== status?.build?.id) printing = NONE;
  status = next;
  draw();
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
  health.textContent = status ? tally.join(", ") || "No problems" : "Not connected";
  health.className = !status || errors ? "error" : warnings ? "warning" : "fine";
  panel.hidden = !isOpen || !shown.length;
  health.ariaExpanded = !panel.hidden;
  const rest = errors + warnings - shown.length;
  fill(
    panel,
    own.errors > 0 &&
      status.build &&
      h("p.stale", "Below is the last good build. It stays until these are put right."),
    shown.map(problem),
    rest > 0 && h("p.stale", prose(`And ${rest} more. \`rulewright check --format json\` lists them all.`)),
  );
}

function problem({ severity, code, message, hint, places }) {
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

function place({ label, where, line, source }) {
  const [before, word, after] = source ?? [];
  return [
    h("p.where", h("span", where), label && ` ${label}`),
    source && h("pre", h("span.line", line), before, h("mark", word || " "), after),
  ];
}
