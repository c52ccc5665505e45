// Switches between the views, and refreshes the open one after each save.

import { followStatus } from "./api.js";
import { followTrial } from "./balance.js";
import { home } from "./dialogs.js";
import { fill, h, prose } from "./dom.js";
import { knowFolders } from "./editor.js";
import { gallery } from "./gallery.js";
import { openPrint } from "./printing.js";
import { proofread, showProblems, toggleProblems } from "./problems.js";
import { reference } from "./reference.js";
import { table } from "./table/view.js";

// Each has `refresh(root, build)`, and may have `keys`.
const VIEWS = { table, cards: gallery, reference };
const blank = document.getElementById("blank");
const print = document.getElementById("print");
let status;

function openName() {
  const name = location.hash.slice(1);
  if (Object.hasOwn(VIEWS, name)) return name;
  return status?.build?.playable && !status.build.expansion ? "table" : "cards";
}

function reveal(section) {
  for (const each of document.querySelectorAll("main > section")) each.hidden = each !== section;
}

function showBlank(...lines) {
  reveal(fill(blank, lines));
}

async function refresh() {
  if (!status) return;
  const name = openName();
  const { build, revision } = status;
  for (const link of document.querySelectorAll("nav a"))
    link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
  if (!build) {
    showBlank(h("h2", "Nothing to show yet"), h("p", "Put the problems right and save. This page follows."));
  } else {
    const root = document.getElementById(`${name}-view`);
    reveal(root);
    await VIEWS[name].refresh(root, build).catch((error) => {
      if (name === openName()) showBlank(h("h2", "This can't be shown"), h("p", prose(error.message)));
    });
  }
  document.body.dataset.revision = revision;
}

/** The control that had the focus may be in the view that is now hidden. */
async function switchView() {
  await refresh();
  const focused = document.activeElement;
  if (focused === document.body || !focused.checkVisibility()) home()?.focus({ preventScroll: true });
}

function showHeading({ build, folder, changed }) {
  const name = build ? [build.name, build.expansion].filter(Boolean).join(" + ") : folder;
  document.getElementById("title").textContent = name;
  document.title = `${name} · Rulewright studio`;
  const files = changed.length > 2 ? `${changed.length} files` : changed.join(", ");
  document.getElementById("saved").textContent =
    files && `${files} saved at ${new Date().toLocaleTimeString()}`;
}

function onKey(event) {
  const isTyping = event.target.matches("select, textarea, input:not([type=checkbox])");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]"))
    return;
  const keys = { p: toggleProblems, ...(blank.hidden ? VIEWS[openName()].keys : {}) };
  Object.keys(VIEWS).forEach((name, index) => (keys[index + 1] = () => (location.hash = name)));
  const command = keys[event.key.toLowerCase()];
  if (command) {
    event.preventDefault();
    command();
  }
}

print.addEventListener("click", () => openPrint(status.build, openName() === "cards" && gallery.selection));
addEventListener("hashchange", switchView);
addEventListener("editionchange", () => proofread(status.build));
addEventListener("keydown", onKey);
followStatus(async (next) => {
  showProblems(next);
  if (!next) return;
  showHeading((status = next));
  knowFolders(next.build);
  print.disabled = !next.build;
  await refresh();
  if (!next.build) return;
  followTrial(next.build);
  proofread(next.build);
});
