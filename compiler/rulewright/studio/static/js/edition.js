// The modules and the language that the cards, the reference and the printed sheets share.

import { button, capital, fill, h, keepingFocus, select } from "./dom.js";
import { memoryOf } from "./memory.js";
import { moduleSwitches, switchable } from "./switches.js";

const FEW_MODULES = 5; // more are folded away

const chosen = (build) => memoryOf(build, "edition").read() ?? {};

function modulesOn(build) {
  return switchable(build.modules, chosen(build).modules ?? build.setup.modules);
}

export function language(build) {
  return build.languages.find((code) => code === chosen(build).lang) ?? build.languages[0];
}

export function editionQuery(build) {
  return { modules: modulesOn(build).join(","), lang: language(build) };
}

export function modulesInWords(build) {
  const names = modulesOn(build).map((id) => build.modules[id].name);
  return names.length ? `${build.name} with ${new Intl.ListFormat("en").format(names)}` : build.name;
}

export function drawEditionBar(bar, build, onChange, news = "") {
  const remember = (change, news) => {
    memoryOf(build, "edition").write({ ...chosen(build), ...change });
    drawEditionBar(bar, build, onChange, news);
  };
  const choose = (change, news) => {
    remember(change, news);
    onChange();
    dispatchEvent(new Event("editionchange"));
  };
  const ids = Object.keys(build.modules);
  const on = modulesOn(build);
  const isLong = ids.length > FEW_MODULES;
  const { isUnfolded = false } = chosen(build);
  const languages = build.languages.map((code) => [code, languageName(code)]);
  const onchange = (event) => choose({ lang: event.target.value });
  const onSwitch = (modules, news) => choose({ modules }, news);
  keepingFocus(bar, () =>
    fill(
      bar,
      select(languages, language(build), { "aria-label": "Language", onchange }),
      isLong &&
        button(`Modules: ${on.length} on`, () => remember({ isUnfolded: !isUnfolded }), {
          "aria-expanded": `${isUnfolded}`,
          "data-key": "fold",
        }),
      (!isLong || isUnfolded) &&
        h(
          "div",
          { class: isLong && "own-row" },
          moduleSwitches(build.modules, ids, on, { lang: language(build), news, onSwitch }),
        ),
    ),
  );
}

export function languageName(code) {
  return capital(new Intl.DisplayNames([code], { type: "language" }).of(code));
}
