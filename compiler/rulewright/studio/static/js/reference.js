// The rule reference, in a frame that can run no script.

import { address, send } from "./api.js";
import { toastError } from "./dialogs.js";
import { fill, h } from "./dom.js";
import { drawEditionBar, editionQuery } from "./edition.js";
import { memoryOf } from "./memory.js";

const ANCHORS_KEPT = 40;
const editionBar = h("div.bar");
const pages = h("div.pages");
let shown; // the frame that is in sight
let wanted;

export const reference = {
  async refresh(root, build) {
    if (!root.hasChildNodes()) fill(root, editionBar, pages);
    drawEditionBar(editionBar, build, () => load(build).catch(toastError));
    await load(build);
  },
};

/** The new page loads out of sight, and takes the old one's place at the same passage. */
async function load(build) {
  const src = (wanted = address("/reference", { ...editionQuery(build), build: build.id }));
  const place = memoryOf(build, "place");
  // A frame that has been out of sight has forgotten how far it was scrolled.
  if (shown?.getAttribute("src") === src) return goTo(shown, place.read());
  await send(src); // a frame can't tell us why it failed
  const frame = h("iframe.loading", {
    src,
    title: "Reference",
    "data-home": true,
    sandbox: "allow-same-origin",
  });
  await new Promise((resolve) => {
    frame.addEventListener("load", resolve, { once: true });
    pages.append(frame);
  });
  if (src !== wanted) return frame.remove();
  goTo(frame, place.read());
  const hadFocus = document.activeElement === shown;
  shown?.remove();
  frame.classList.remove("loading");
  if (hadFocus) frame.focus();
  shown = frame;
  listenTo(frame, place);
}

function listenTo(frame, place) {
  const page = frame.contentDocument;
  page.addEventListener("scroll", () => frame.checkVisibility() && place.write(placeIn(frame)));
  // The studio's keys go on working while the reference has the focus.
  page.addEventListener("keydown", (event) =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", event)),
  );
}

const anchorsIn = (frame) => [...frame.contentDocument.querySelectorAll("main [id]")];

/** The anchors nearest to the top edge, each with its height. There are several, as a module may take some away. */
function placeIn(frame) {
  if (!frame.contentWindow.scrollY) return [];
  const heights = anchorsIn(frame).map((anchor) => [anchor.id, anchor.getBoundingClientRect().top]);
  return heights.sort((a, b) => Math.abs(a[1]) - Math.abs(b[1])).slice(0, ANCHORS_KEPT);
}

function goTo(frame, place) {
  const [id, height] = place?.find(([id]) => frame.contentDocument.getElementById(id)) ?? [];
  if (!id) return;
  const { top } = frame.contentDocument.getElementById(id).getBoundingClientRect();
  frame.contentWindow.scrollBy({ top: top - height, behavior: "instant" });
}
