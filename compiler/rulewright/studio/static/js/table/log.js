// What has happened, as the viewer saw it. What its latest move led to is set apart.

import { button, fill, h } from "../dom.js";

const MOST_SHOWN = 200;

export function drawLog(list, game, most = MOST_SHOWN) {
  const { log, news } = game;
  const read = log.length - news;
  const first = Math.max(0, Math.min(read, log.length - most));
  const item = (text) => h("li", { class: text.endsWith(":") && "heading" }, text);
  const showAll = button("Show all", () => drawLog(list, game, Infinity), { class: "link" });
  const latest =
    news > 0 && h("li.news", h("h3", "Since your last move"), h("ol", log.slice(read).map(item)));
  fill(list, first > 0 && h("li", showAll), log.slice(first, read).map(item), latest);
  list.scrollTo(0, most === Infinity ? 0 : (latest.offsetTop ?? list.scrollHeight));
}
