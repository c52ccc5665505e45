// Module switches. Switching one also switches what it needs and what it can't go with.

import { announce } from "./dialogs.js";
import { checkbox, h } from "./dom.js";

/** The modules that are on once `id` is switched. */
export function switched(modules, on, id, isOn) {
  const found = new Set(on);
  const drop = (name) => {
    if (found.delete(name))
      [...found].filter((other) => modules[other].requires.includes(name)).forEach(drop);
  };
  const add = (name) => {
    [...found].filter((other) => clash(modules, name, other)).forEach(drop);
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

/** `onSwitch` gets the modules that are now on, and the `news` of any others that switched along. */
export function moduleSwitches(modules, ids, on, { lang, news, onSwitch }) {
  const nameOf = (id) => modules[id].names[lang];
  const one = (id) => {
    const change = (isOn) => {
      const next = switched(modules, on, id, isOn);
      const news = sideEffects(nameOf, id, on, next);
      announce(news);
      onSwitch(next, news);
    };
    const label = checkbox(nameOf(id), on.includes(id), change, { "data-key": `module ${id}` });
    label.style.setProperty("--color", modules[id].color);
    return label;
  };
  return [
    h("div.switches", { role: "group", "aria-label": "Modules", lang }, switchable(modules, ids).map(one)),
    news && h("p.switch-news", news),
  ];
}

function clash(modules, one, other) {
  return modules[one].excludes.includes(other) || modules[other].excludes.includes(one);
}

function sideEffects(nameOf, id, before, after) {
  const tell = (from, to, how, why) => {
    const names = to.filter((each) => each !== id && !from.includes(each)).map(nameOf);
    return names.length ? `Switched ${how} ${new Intl.ListFormat("en").format(names)}, ${why}.` : "";
  };
  const name = nameOf(id);
  const whyOff = after.includes(id) ? `which can't go with ${name}` : `which can't do without ${name}`;
  return `${tell(after, before, "off", whyOff)} ${tell(before, after, "on", `which ${name} needs`)}`.trim();
}
