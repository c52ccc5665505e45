// The modules and the language that the cards and the reference share.

import { button, capital, fill, h, keepingFocus, select } from "./dom.js";
import { moduleSwitches, switchable } from "./switches.js";

const FEW_MODULES = 5; // more are folded away
const chosen = { modules: null, lang: null };
let isUnfolded = false;

function modulesOn(build) {
  return switchable(build.modules, chosen.modules ?? build.setup.modules);
}

export function editionQuery(build) {
  return { modules: modulesOn(build).join(","), lang: chosen.lang ?? build.languages[0] };
}

export function drawEditionBar(bar, build, onChange) {
  const redraw = () => drawEditionBar(bar, build, onChange);
  const choose = (change) => {
    Object.assign(chosen, change);
    redraw();
    onChange();
  };
  const fold = () => {
    isUnfolded = !isUnfolded;
    redraw();
  };
  const ids = Object.keys(build.modules);
  const on = modulesOn(build);
  const isLong = ids.length > FEW_MODULES;
  const languages = build.languages.map((code) => [code, languageName(code)]);
  const onchange = (event) => choose({ lang: event.target.value });
  keepingFocus(bar, () =>
    fill(
      bar,
      select(languages, editionQuery(build).lang, {
        "aria-label": "Language",
        "data-key": "language",
        onchange,
      }),
      isLong &&
        button(`Modules: ${on.length} on`, fold, { "aria-expanded": `${isUnfolded}`, "data-key": "fold" }),
      (!isLong || isUnfolded) &&
        h(
          "div",
          { class: isLong && "own-row" },
          moduleSwitches(build.modules, ids, on, (modules) => choose({ modules })),
        ),
    ),
  );
}

function languageName(code) {
  return capital(new Intl.DisplayNames([code], { type: "language" }).of(code));
}
