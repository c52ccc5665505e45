// The cards, tiles, tokens and boards as they will print.

import { get } from "./api.js";
import { openBalance } from "./balance.js";
import { closeDialog, openDialog, toastError } from "./dialogs.js";
import { button, fill, h, keepingFocus } from "./dom.js";
import { drawEditionBar, editionQuery } from "./edition.js";
import { placeLink } from "./editor.js";
import { memoryOf } from "./memory.js";
import { openPrint } from "./printing.js";
import { showPrintProblems } from "./problems.js";

const search = h("input", {
  type: "search",
  placeholder: "Search words, or a stat and its number ( / )",
  "aria-label": "Search",
});
const tally = h("span.quiet", { role: "status" });
const editionBar = h("div.contents");
const shelves = h("div.shelves", { tabindex: "-1", "data-home": true });
let build;
let page = 0;
let latest = 0;
let images = new Map(); // by design, so that only what a save changed is loaded again
let enlarged; // the design that is being looked at closely, and its dialog

search.addEventListener("input", () => {
  memoryOf(build, "search").write(search.value);
  turnTo(0);
});

export const gallery = {
  keys: { "/": () => search.select() },
  /** What the search has found, as something to print. */
  get selection() {
    return (
      search.value.trim() && { name: `What the search for “${search.value}” finds`, search: search.value }
    );
  },
  async refresh(root, next) {
    const isEdit = build && build.id !== next.id;
    build = next;
    if (!root.hasChildNodes()) {
      search.value = memoryOf(build, "search").read() ?? "";
      fill(root, h("div.bar", search, tally, editionBar), shelves);
    }
    drawEditionBar(editionBar, build, () => load().catch(toastError));
    await load(isEdit);
  },
};

function turnTo(number) {
  page = number;
  load().then(() => shelves.scrollTo(0, 0), toastError);
}

async function load(isEdit = false) {
  const request = ++latest;
  const found = await get("gallery", { ...editionQuery(build), search: search.value, page });
  const next = new Map(found.designs.map((design) => [design.id, imageOf(design)]));
  const fresh = [...next].filter(([id, image]) => images.get(id) !== image).map(([, image]) => image);
  await Promise.allSettled(fresh.map((image) => image.decode())); // or the page would jump
  if (request !== latest) return;
  images = next;
  tally.textContent =
    found.found === found.total ? `${found.total} in all` : `${found.found} of ${found.total}`;
  showPrintProblems(found.problems);
  keepingFocus(
    shelves,
    () => draw(found, new Set(isEdit ? fresh : [])),
    () => shelves,
  );
  revealChange();
  if (enlarged?.dialog.open) await refreshEnlarged(found);
}

/** Unless one of the cards that the save changed is in sight already. */
function revealChange() {
  const frame = shelves.getBoundingClientRect();
  const changed = [...shelves.querySelectorAll(".changed")];
  const boxes = changed.map((figure) => figure.getBoundingClientRect());
  if (!boxes.some(({ top, bottom }) => top < frame.bottom && bottom > frame.top)) {
    changed[0]?.scrollIntoView({ block: "center" });
  }
}

function imageOf({ id, picture, name, text }) {
  const known = images.get(id);
  return known?.getAttribute("src") === picture ? known : h("img", { src: picture, alt: `${name}. ${text}` });
}

function draw(found, changed) {
  const groups = [...Map.groupBy(found.designs, (design) => design.shelf)];
  const nothing = found.total ? "Nothing has those words." : "This pack has no cards or tiles yet.";
  fill(
    shelves,
    groups.map(([title, designs]) => [
      h("h2", title),
      h(
        "div.shelf",
        designs.map((design) => figure(design, changed)),
      ),
    ]),
    !found.found && h("p.blank", nothing),
    found.pages > 1 && pager(found),
  );
}

function figure(design, changed) {
  const image = images.get(design.id);
  return h(
    "figure",
    { class: changed.has(image) && "changed" },
    button(image, () => enlarge(design), { class: "plain", "data-key": design.id }),
    h("figcaption", caption(design)),
  );
}

function caption({ id, count, module, encoded }) {
  return [
    h("code", id),
    count !== 1 && ` × ${count}`,
    module && ` · ${module}`,
    !encoded && " · text only: the game doesn't carry it out",
  ];
}

function enlarge(design) {
  const body = h("div.contents", closeUp(design));
  enlarged = { id: design.id, body, dialog: openDialog(design.name, body) };
}

/** An edit may have taken the design out of the search or off the page, and it is followed all the same. */
async function refreshEnlarged(page) {
  const { id, body, dialog } = enlarged;
  const among = ({ designs }) => designs.find((each) => each.id === id);
  const design = among(page) ?? among(await get("gallery", { ...editionQuery(build), design: id }));
  if (!design) return dialog.open && closeDialog();
  dialog.ariaLabel = dialog.querySelector("h2").textContent = design.name;
  keepingFocus(body, () => fill(body, closeUp(design)));
}

function closeUp(design) {
  const only = { name: `Only ${design.name}`, only: [design.id] };
  return [
    h("img.enlarged", { src: design.picture, alt: design.text }),
    h("p.quiet", caption(design)),
    h(
      "p.buttons",
      design.can_be_judged && button("Is it balanced?", () => openBalance(design)),
      button("Print it…", () => openPrint(build, only)),
      h("span.where", placeLink(design.where, design.spot)),
    ),
  ];
}

function pager({ page, pages }) {
  return h(
    "p.buttons",
    button("Previous", () => turnTo(page - 1), { disabled: page === 0, "data-key": "previous page" }),
    `Page ${page + 1} of ${pages}`,
    button("Next", () => turnTo(page + 1), { disabled: page + 1 === pages, "data-key": "next page" }),
  );
}
