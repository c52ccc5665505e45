// Module switches. Switching one also switches what it needs and what it can't go with.

import { checkbox, h } from "./dom.js";

/** The modules that are on once `id` is switched. */
export function switched(modules, on, id, isOn) {
  const found = new Set(on);
  const drop = (name) => {
    if (found.delete(name))
      [...found].filter((other) => modules[other].requires.includes(name)).forEach(drop);
  };
  const add = (name) => {
    modules[name].excludes.forEach(drop);
    modules[name].requires.forEach(add);
    if (!modules[name].comes_with.length) found.add(name);
  };
  (isOn ? add : drop)(id);
  return [...found];
}

/** Without those that are gone since the last save, and those that switch themselves on. */
export function switchable(modules, on) {
  return on.filter((id) => Object.hasOwn(modules, id) && !modules[id].comes_with.length);
}

export function moduleSwitches(modules, ids, on, onChange) {
  const one = (id) => {
    const change = (isOn) => onChange(switched(modules, on, id, isOn));
    const label = checkbox(modules[id].name, on.includes(id), change, { "data-key": `module ${id}` });
    label.style.setProperty("--color", modules[id].color);
    return label;
  };
  return h("div.switches", { role: "group", "aria-label": "Modules" }, switchable(modules, ids).map(one));
}
