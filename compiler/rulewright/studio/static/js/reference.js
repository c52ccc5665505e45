// The rule reference, in a frame that can run no script.

import { address, send } from "./api.js";
import { toastError } from "./dialogs.js";
import { fill, h } from "./dom.js";
import { drawEditionBar, editionQuery } from "./edition.js";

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

/** The new page loads out of sight, and takes the old one's place at the same height. */
async function load(build) {
  const src = (wanted = address("/reference", { ...editionQuery(build), build: build.id }));
  if (shown?.getAttribute("src") === src) return;
  await send(src); // a frame can't tell us why it failed
  const frame = h("iframe.loading", { src, title: "Reference", sandbox: "allow-same-origin" });
  await new Promise((resolve) => {
    frame.addEventListener("load", resolve, { once: true });
    pages.append(frame);
  });
  if (src !== wanted) return frame.remove();
  frame.contentWindow.scrollTo(0, shown?.contentWindow.scrollY ?? 0);
  shown?.remove();
  frame.classList.remove("loading");
  shown = frame;
}
