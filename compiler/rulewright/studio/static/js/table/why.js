// "Why not?" for moves that aren't offered, and "Why?" for numbers.

import { post } from "../api.js";
import { openDialog, toastError } from "../dialogs.js";
import { button, capital, field, fill, h, hasWords, prose, select } from "../dom.js";
import { lineLink } from "../editor.js";
import { inWords, reasonList, ruleName, seatName, signed, spaced, weighty } from "./words.js";

const MOST_NAMED = 12; // of the moves that are refused for the same reasons
const CHANGES = {
  base: "By itself",
  replace: "Replaced by",
  multiply: "Multiplied by",
  divide: "Divided by",
  increase: "Raised by",
  decrease: "Lowered by",
  allow: "Allowed by",
  forbid: "Forbidden by",
  at_least: "Kept up by",
  at_most: "Kept down by",
};
let lastAsked;

export async function openWhyNot(game) {
  const refused = await game.refused().catch(toastError);
  if (!refused) return;
  const found = h("div");
  const draw = (typed) => {
    const moves = refused.filter((move) => hasWords(`${move.label} ${move.name}`, typed));
    const none = refused.length
      ? "No refused move has those words."
      : "No move was refused in this decision.";
    return fill(found, moves.length ? refusalList(game.kit, moves) : h("p.quiet", none));
  };
  const search = {
    type: "search",
    placeholder: "Find a move",
    "aria-label": "Find a move",
    oninput: (e) => draw(e.target.value),
  };
  const hint = game.aim && h("p.quiet", "To ask about any other place, click it on the board.");
  openDialog("Why not?", h("input", search), hint, draw(""));
}

export function refusalList(kit, refused) {
  const groups = Map.groupBy(refused, (move) => JSON.stringify([...new Set(weighty(move.reasons).map(({ text }) => text))]));
  const group = (moves) => {
    const names = moves.slice(0, MOST_NAMED).map((move) => h("span", move.label));
    const rest = moves.length - MOST_NAMED;
    return h(
      "div.refused",
      h("p", names, rest > 0 && ` and ${rest} more`),
      reasonList(kit, moves[0].reasons),
    );
  };
  return [...groups.values()].map(group);
}

/** Buttons for the numbers that are about one piece. */
export function numbersOf(game, { design }) {
  const about = Object.entries(game.kit.values).filter(
    ([, { takes }]) => ["piece", "design"].includes(takes[0]?.type) && takes[0].choices.includes(design),
  );
  const ask = ([id, { name }]) => button(name, () => openWhy(game, id, { subject: design }));
  return about.length > 0 && [h("h3", "Why?"), h("p.buttons", about.map(ask))];
}

/** It may start with a `subject` for the value's first parameter, and with another `seat` than the viewer's. */
export function openWhy(game, first = lastAsked, { subject, seat: whose = game.view.seat } = {}) {
  const { values } = game.kit;
  const names = Object.entries(values)
    .map(([id, { name }]) => [id, name])
    .sort((a, b) => a[1].localeCompare(b[1]));
  if (!names.length) return openDialog("Why?", h("p.quiet", "This game has no named values."));
  const value = select(names, Object.hasOwn(values, first) ? first : "score", { onchange: () => pose() });
  const seat = select(seats(game), whose, { onchange: () => ask() });
  const [given, answer] = [h("div.contents"), h("div.answer", { role: "status" })];
  let inputs;
  let latest = 0;

  function pose(subject) {
    lastAsked = value.value;
    const { takes } = values[value.value];
    inputs = takes.map((parameter, n) => argument(game, parameter, n === 0 ? subject : undefined));
    fill(
      given,
      takes.map(({ name }, n) => field(capital(name), inputs[n].control)),
    );
    for (const { control } of inputs) control.addEventListener("input", ask);
    ask();
  }

  async function ask() {
    const request = ++latest;
    const question = {
      value: value.value,
      arguments: inputs.map((input) => input.read()),
      seat: Number(seat.value),
    };
    const content = await post("table/why", question).then(
      (found) => workings(game.kit, found, turnTo),
      (error) => h("p.refusal", prose(error.message)),
    );
    if (request === latest) fill(answer, h("p.quiet", values[question.value].text), content, parts());
  }

  function turnTo(id) {
    value.value = id;
    value.focus();
    pose();
  }

  /** The named values that this one is worked out from, each to be asked about in turn. */
  function parts() {
    const used = values[value.value].uses.filter((id) => Object.hasOwn(values, id));
    const buttons = used.map((id) => button(values[id].name, () => turnTo(id)));
    return used.length > 0 && [h("h3", "Worked out from"), h("p.buttons", buttons)];
  }

  openDialog("Why?", h("div.fields", field("Value", value), given, field("For", seat)), answer);
  pose(subject);
}

export const seats = (game) => game.view.seats.map((_, seat) => [seat, seatName(seat)]);

function argument(game, { type, choices }, chosen) {
  const of = (control, read) => ({ control, read: () => read(control.value) });
  if (type === "number") return of(h("input", { type: "number", value: 1 }), Number);
  if (type === "region") return of(h("input", { placeholder: "c4 c5" }), (text) => text.toLowerCase());
  if (type === "player") return of(select(seats(game), game.view.seat), Number);
  if (type === "truth")
    return of(
      select([
        ["yes", "yes"],
        ["no", "no"],
      ]),
      (text) => text === "yes",
    );
  const inSight = type === "piece" ? choices.filter((id) => Object.hasOwn(game.faces, id)) : choices;
  return of(
    select(
      inSight.map((id) => [id, inWords(game.kit, id)]),
      chosen,
    ),
    String,
  );
}

function workings(kit, { value, steps, parts }, turnTo) {
  const part = ({ text, amount, items = [], type, value: id }) =>
    h(
      "tr.part",
      h(
        "td",
        { colspan: 2 },
        Object.hasOwn(kit.values, id)
          ? button(capital(text), () => turnTo(id), { class: "link" })
          : capital(text),
        items.length > 0 &&
          h(
            "ul.quiet",
            items.map(([item, n]) => h("li", `${inWords(kit, item, type)}: ${signed(n)}`)),
          ),
      ),
      h("td", signed(amount)),
    );
  const titles = parts.length ? { ...CHANGES, base: "Together" } : CHANGES;
  const row = ({ rule, module, change, result, file, line }) =>
    h(
      "tr",
      h("td", titles[change] ?? capital(spaced(change))),
      h(
        "td",
        ruleName(kit, rule),
        module && h("small", ` ${kit.modules[module]}`),
        h("div.where", lineLink(file, line)),
      ),
      h("th", inWords(kit, result)),
    );
  return h(
    "table.workings",
    parts.map(part),
    steps.map(row),
    h("tr.total", h("td", { colspan: 2 }, "Now"), h("th", inWords(kit, value))),
  );
}
