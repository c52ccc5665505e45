// A piece at a size that can be read, beside the pointer or the focus.

import { fill, h } from "../dom.js";

const DELAY = 250; // milliseconds
const GAP = 10;
const zoom = document.body.appendChild(h("div.zoom", { hidden: true, "aria-hidden": "true" }));
let timer;

export function hideZoom() {
  clearTimeout(timer);
  zoom.hidden = true;
}

export function zoomable(element, picture, caption) {
  const soon = () => {
    hideZoom();
    timer = setTimeout(() => show(element, picture, caption), DELAY);
  };
  element.addEventListener("pointerenter", (event) => event.pointerType === "mouse" && soon());
  element.addEventListener("keyup", (event) => event.key === "Tab" && soon());
  for (const name of ["pointerleave", "blur", "click"]) element.addEventListener(name, hideZoom);
  return element;
}

function show(element, picture, caption) {
  if (!element.isConnected) return;
  fill(zoom, picture && h("img", { src: picture, alt: "" }), h("p", caption)).hidden = false;
  const at = element.getBoundingClientRect();
  const { width, height } = zoom.getBoundingClientRect();
  const fitsRight = at.right + GAP + width < innerWidth && !element.closest("aside");
  zoom.style.left = `${Math.max(GAP, fitsRight ? at.right + GAP : at.left - GAP - width)}px`;
  zoom.style.top = `${Math.max(GAP, Math.min(at.top, innerHeight - height - GAP))}px`;
}
