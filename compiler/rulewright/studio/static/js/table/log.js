// What has happened, as the viewer saw it.

import { button, fill, h } from "../dom.js";

const MOST_SHOWN = 200;
const told = new Map(); // by seat: how many lines it had read when it last had a move

export function drawLog(list, game, most = MOST_SHOWN) {
  const { log, view } = game;
  const read = told.get(view.seat) ?? 0;
  if (game.choices.length && !game.waiting) told.set(view.seat, log.length);
  const first = Math.max(0, log.length - most);
  const item = (text, n) =>
    h("li", { class: `${text.endsWith(":") ? "heading" : ""} ${first + n >= read ? "new" : ""}` }, text);
  const showAll = button("Show all", () => drawLog(list, game, Infinity), { class: "link" });
  fill(list, first > 0 && h("li", showAll), log.slice(first).map(item));
  list.scrollTo(0, most === Infinity ? 0 : list.scrollHeight);
}
