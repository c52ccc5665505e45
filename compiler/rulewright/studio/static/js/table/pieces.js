// Cards, tokens and tiles that lie in a zone.

import { openDialog } from "../dialogs.js";
import { button, h, svg } from "../dom.js";
import { choicesFor, touch } from "./inspect.js";
import * as shapes from "./shapes.js";
import { faceOf, pieceCounters, pieceInFull, pieceName, priceTag, spaced } from "./words.js";
import { zoomable } from "./zoom.js";

const MOST_SPREAD = 6; // a longer pile of cards that are out of play shows its top alone

/** `place` has the zone and the seat. */
export function spread(game, pieces, place) {
  const zone = game.kit.zones[place.zone];
  const groups = alike(game, pieces, zone);
  const isPile = zone.ordered && !zone.in_play && groups.length > MOST_SPREAD && zone.visible !== "owner";
  if (isPile && !pieces.some((piece) => piece.spot || choicesFor(game, piece, place).length)) {
    return pile(game, pieces, place);
  }
  return groups.map((group) => pieceElement(game, group[0], place, group.length));
}

/** Like pieces are shown once with their number, except for cards whose order can be seen. */
function alike(game, pieces, zone) {
  const order = zone.ordered ? [] : Object.keys(game.kit.designs);
  const sorted = pieces.toSorted(
    (a, b) => (a.spot ?? 0) - (b.spot ?? 0) || order.indexOf(a.design) - order.indexOf(b.design),
  );
  // Hidden cards are told apart by their places, if they are chosen blind or something is known of them.
  const goesByPlace = zone.visible === "others" || pieces.some((piece) => piece.told);
  const standsAlone = (piece) =>
    zone.ordered && (goesByPlace || game.kit.designs[piece.design]?.family === "card");
  return [...Map.groupBy(sorted, (piece) => (standsAlone(piece) ? piece : JSON.stringify(piece))).values()];
}

function pile(game, pieces, place) {
  const { name } = game.kit.zones[place.zone];
  const all = () => pieces.toReversed().map((piece) => pieceElement(game, piece, place, 1));
  const open = () => openDialog(`The ${name}, from the top`, h("div.pieces.large", all()));
  const label = `${pieces.length}, with ${pieceName(game.kit, pieces.at(-1))} on top`;
  const top = button([face(game, pieces.at(-1)), h("span.times", pieces.length)], open, {
    class: "piece pile",
    "aria-label": label,
  });
  return zoomable(top, game.faces[pieces.at(-1).design], label);
}

function pieceElement(game, piece, place, times) {
  const choices = choicesFor(game, piece, place);
  const name = (times > 1 ? `${times} × ` : "") + pieceInFull(game.kit, piece);
  const parts = [
    face(game, piece),
    times > 1 && h("span.times", times),
    piece.spot && h("span.spot", piece.spot),
    priceTag(choices),
  ];
  const attributes = {
    class: `piece ${choices.length ? "offered" : ""} ${times > 1 ? "pile" : ""}`,
    "aria-label": name,
  };
  const element = piece.design
    ? zoomable(
        button(parts, () => touch(game, piece, place), attributes),
        game.faces[piece.design],
        name,
      )
    : h("span", { ...attributes, role: "img", title: name }, parts);
  const notes = [piece.told, ...pieceCounters(game.kit, piece)].filter(Boolean).map((note) => h("small", note));
  const held = alike(game, piece.holds ?? [], {}).map((group) =>
    pieceElement(game, group[0], place, group.length),
  );
  return notes.length || held.length
    ? h("span.laden", element, notes, held.length > 0 && h("span.pieces.held", held))
    : element;
}

function face(game, piece) {
  const design = game.kit.designs[piece.design];
  if (!design)
    return h("span.back", { style: { "--color": game.kit.backs[piece.back] || "" } }, spaced(piece.back));
  if (design.die) return h("span.die", { style: { "--color": design.color } }, faceOf(game.kit, piece));
  if (design.family !== "card") return h("span.chip", emblem(design), design.name);
  return [
    h("img", { src: game.faces[piece.design].picture, alt: "", decoding: "sync" }),
    h("span.name", design.name),
  ];
}

/** A small sign for a design: a tile's shape, or else a disc in its colour. */
export function emblem(design) {
  if (design.picture) return h("img.sided", { src: design.picture, alt: "" });
  if (design.shape) return shapeIcon(design.shape, design.color);
  return h(
    "span.disc",
    { style: { "--color": design.color } },
    design.icon && h("img", { src: design.icon, alt: "" }),
  );
}

export function shapeIcon(cells, color) {
  const { rows, columns } = shapes.bounds(cells);
  const side = Math.max(rows, columns, 3) * shapes.UNIT;
  const corner = [columns, rows].map((length) => (length * shapes.UNIT - side) / 2);
  const body = svg("path", { d: shapes.squares(shapes.normal(cells), 1), fill: color });
  return svg("svg.shape", { viewBox: `${corner.join(" ")} ${side} ${side}`, "aria-hidden": "true" }, body);
}
