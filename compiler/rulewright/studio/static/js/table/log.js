// What has happened, as the viewer saw it.

import { button, fill, h } from "../dom.js";

const MOST_SHOWN = 200;
const told = new Map(); // by seat: how many lines it had read when it last had a move

const isHeading = (line) => line?.endsWith(":");

export function drawLog(list, game, most = MOST_SHOWN) {
  const { log, view } = game;
  const read = Math.min(told.get(view.seat) ?? 0, log.length);
  if (game.choices.length && !game.waiting) told.set(view.seat, log.length);
  const lines = condensed(log);
  const item = ({ text, last, times }) =>
    h(
      "li",
      { class: `${isHeading(text) ? "heading" : ""} ${last >= read ? "new" : ""}` },
      text,
      times > 1 && ` (${times} times)`,
    );
  const earlier = button("Show all", () => drawLog(list, game, Infinity), { class: "link" });
  fill(list, lines.length > most && h("li", earlier), lines.slice(-most).map(item));
  list.scrollTo(0, most === Infinity ? 0 : list.scrollHeight);
}

/** Without the phases in which nothing happened, and with repeats counted. */
function condensed(log) {
  const lines = [];
  log.forEach((text, last) => {
    if (isHeading(text) && isHeading(log[last + 1])) return;
    const times = lines.at(-1)?.text === text ? lines.pop().times + 1 : 1;
    lines.push({ text, last, times });
  });
  return lines;
}
