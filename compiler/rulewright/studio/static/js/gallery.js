// The cards, tiles, tokens and boards as they will print.

import { get } from "./api.js";
import { openDialog, toastError } from "./dialogs.js";
import { button, fill, h, keepingFocus } from "./dom.js";
import { drawEditionBar, editionQuery } from "./edition.js";
import { showPrintProblems } from "./problems.js";

const search = h("input", { type: "search", placeholder: "Search ( / )", "aria-label": "Search" });
const tally = h("span.quiet", { role: "status" });
const editionBar = h("div.contents");
const shelves = h("div.shelves");
let build;
let page = 0;
let latest = 0;
let images = new Map(); // by design, so that only what a save changed is loaded again

search.addEventListener("input", () => turnTo(0));

export const gallery = {
  keys: { "/": () => search.select() },
  async refresh(root, next) {
    const isEdit = build && build.id !== next.id;
    build = next;
    if (!root.hasChildNodes()) fill(root, h("div.bar", search, tally, editionBar), shelves);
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
  keepingFocus(shelves, () => draw(found, new Set(isEdit ? fresh : [])));
  revealChange();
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
    !encoded && " · no effect yet",
  ];
}

function enlarge(design) {
  const image = h("img.enlarged", { src: design.picture, alt: design.text });
  openDialog(design.name, image, h("p.quiet", caption(design)), h("p.where", h("span", design.where)));
}

function pager({ page, pages }) {
  return h(
    "p.buttons",
    button("Previous", () => turnTo(page - 1), { disabled: page === 0, "data-key": "previous page" }),
    `Page ${page + 1} of ${pages}`,
    button("Next", () => turnTo(page + 1), { disabled: page + 1 === pages, "data-key": "next page" }),
  );
}
