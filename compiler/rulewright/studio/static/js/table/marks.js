// What every drawn board has: the looks of marks, the names of tiles, and pieces that can be clicked.

import { svg } from "../dom.js";
import { choicesFor, touch } from "./inspect.js";
import { pieceInFull, seatColor, seatName } from "./words.js";
import { zoomable } from "./zoom.js";

export const FACE_DOWN = { color: "#66717a", ink: "#ffffff" };

export const markColor = (mark) => (mark.seat === null ? FACE_DOWN.color : seatColor(mark.seat));

export function markName(game, { counter, seat }) {
  const { name } = game.kit.counters[counter];
  return seat === null ? name : `${name} of ${seatName(seat).toLowerCase()}`;
}

/** On two lines if it is long, then narrowed, and only then cut short. */
export function label(name, x, y, width) {
  const [smallest, largest, letter, narrowest] = [4.8, 7, 0.56, 0.7];
  const words = name.split(" ");
  const half = Math.ceil(words.length / 2);
  const isLong = name.length * letter * smallest > width && words.length > 1;
  const lines = isLong ? [words.slice(0, half).join(" "), words.slice(half).join(" ")] : [name];
  const size = isLong ? smallest : Math.max(smallest, Math.min(largest, width / name.length / letter));
  const room = width / size / letter;
  const most = Math.floor(room / narrowest);
  return lines.map((line, n) => {
    const narrowed = line.length > room + 0.01 && { textLength: width, lengthAdjust: "spacingAndGlyphs" };
    const at = { x, y: y + (n - (lines.length - 1) / 2) * size, "font-size": size };
    return svg("text", { ...at, ...narrowed }, line.length > most ? `${line.slice(0, most - 1)}…` : line);
  });
}

/** While cells are being chosen, a click on a piece that is no option goes to the board. */
export function touchable(game, element, piece, place) {
  const { color, ink } = game.kit.designs[piece.design] ?? FACE_DOWN;
  const choices = choicesFor(game, piece, place);
  const name = `${pieceInFull(game.kit, piece)} at ${place.cells[0]}`;
  element.style.setProperty("--color", color);
  element.style.setProperty("--on", ink);
  element.setAttribute("role", choices.length ? "button" : "img");
  element.setAttribute("aria-label", name);
  if (game.aim && !choices.length) return element;
  const activate = (event) => {
    event.stopPropagation();
    touch(game, piece, place);
  };
  element.addEventListener("click", activate);
  if (choices.length) {
    element.classList.add("offered");
    element.setAttribute("tabindex", "0");
    element.addEventListener(
      "keydown",
      (event) => ["Enter", " "].includes(event.key) && (event.preventDefault(), activate(event)),
    );
  }
  return zoomable(element, game.faces[piece.design], name);
}
