// A piece at a size that can be read, beside the pointer or the focus.

import { fill, h } from "../dom.js";

const DELAY = 400; // milliseconds
const GAP = 10;
const zoom = document.body.appendChild(h("div.zoom", { hidden: true, "aria-hidden": "true" }));
let timer;

export function hideZoom() {
  clearTimeout(timer);
  zoom.hidden = true;
}

export function zoomable(element, face, caption) {
  const soon = () => {
    hideZoom();
    timer = setTimeout(() => show(element, face?.picture, caption), DELAY);
  };
  element.addEventListener("pointerenter", (event) => event.pointerType === "mouse" && soon());
  element.addEventListener("keyup", (event) => event.key === "Tab" && soon());
  for (const name of ["pointerleave", "blur", "click"]) element.addEventListener(name, hideZoom);
  return element;
}

function show(element, picture, caption) {
  if (!element.isConnected) return;
  fill(zoom, picture && h("img", { src: picture, alt: "" }), h("p", caption)).hidden = false;
  const { width, height } = zoom.getBoundingClientRect();
  const [left, top] = beside(element, width, height);
  zoom.style.left = `${Math.max(GAP, Math.min(left, innerWidth - width - GAP))}px`;
  zoom.style.top = `${Math.max(GAP, Math.min(top, innerHeight - height - GAP))}px`;
}

/** Clear of the element's neighbours, which may be wanted next. */
function beside(element, width, height) {
  const at = element.getBoundingClientRect();
  const group = (element.closest("aside, .board") ?? element).getBoundingClientRect();
  if (element.matches(".piece") && at.top > height + GAP) return [at.left, at.top - height - GAP];
  if (element.matches(".piece") && at.bottom + height + GAP < innerHeight) return [at.left, at.bottom + GAP];
  if (group.right + GAP + width < innerWidth) return [group.right + GAP, at.top];
  return group.left > width + GAP ? [group.left - GAP - width, at.top] : [at.left, group.top - GAP - height];
}
