// Builds the page. Strings only ever become text nodes, so a designer's words can't turn into markup.

const SVG = "http://www.w3.org/2000/svg";

/** `h("button.primary", {onclick}, "Start")`. The attributes may be left out. */
export function h(selector, ...parts) {
  const [tag, ...classes] = selector.split(".");
  return furnish(document.createElement(tag), classes, parts);
}

export function svg(selector, ...parts) {
  const [tag, ...classes] = selector.split(".");
  return furnish(document.createElementNS(SVG, tag), classes, parts);
}

function furnish(element, classes, parts) {
  const attributes = parts[0]?.constructor === Object ? parts.shift() : {};
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === null || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "class") element.classList.add(...value.split(" ").filter(Boolean));
    else if (name === "style") Object.entries(value).forEach((pair) => element.style.setProperty(...pair));
    else element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, parts);
}

/** Replaces the children. What is false, null, undefined or empty is left out. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

/** Redraws, and gives the focus back to the same control as drawn anew, or else to `fallback()`. */
export function keepingFocus(root, redraw, fallback = () => null) {
  const focused = root.contains(document.activeElement) ? document.activeElement : null;
  redraw();
  if (focused && document.activeElement !== focused) {
    (twinOf(focused, root) ?? fallback())?.focus({ preventScroll: true });
  }
}

/** The control that stands for this one now: the one with its `data-key`, or else with its name. */
export function twinOf(control, root) {
  const keyOf = (element) => element.dataset.key ?? element.ariaLabel ?? element.textContent;
  const isUsable = (element) => !element.disabled && element.checkVisibility();
  if (control.isConnected) return isUsable(control) ? control : null;
  const alike = [...root.querySelectorAll(control.localName)].filter(isUsable);
  return keyOf(control) ? alike.find((each) => keyOf(each) === keyOf(control)) : null;
}

export function button(label, onclick, attributes = {}) {
  return h("button", { type: "button", onclick, ...attributes }, label);
}

/** `options` are pairs of a value and its name. */
export function select(options, chosen, attributes = {}) {
  const items = options.map(([value, name]) =>
    h("option", { value, selected: `${value}` === `${chosen}` }, name),
  );
  return h("select", attributes, items);
}

export function field(label, control) {
  control.dataset.key ??= label;
  return h("label.field", h("span", label), control);
}

export function checkbox(label, checked, onchange, attributes = {}) {
  const box = h("input", { type: "checkbox", checked, onchange: () => onchange(box.checked), ...attributes });
  box.dataset.key ??= label;
  return h("label.check", box, label);
}

/** A message in which `this` is code, as the compiler writes them. */
export function prose(text) {
  return text.split("`").map((part, index) => (index % 2 ? h("code", part) : part));
}

export function counted(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function hasWords(text, typed) {
  return typed
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.toLowerCase().includes(word));
}
