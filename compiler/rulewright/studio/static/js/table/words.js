// Names and colours for what a view holds.

import { capital, h, prose } from "../dom.js";
import { lineLink } from "../editor.js";

const SEAT_COLORS = ["#c8402f", "#2270b8", "#2e8b57", "#b8790a", "#8450b5", "#128a94", "#b5477f", "#66717a"];

export const seatColor = (seat) => SEAT_COLORS[seat % SEAT_COLORS.length];
export const seatName = (seat) => `Seat ${seat + 1}`;
export const signed = (number) => `${number > 0 ? "+" : ""}${number}`.replace("-", "−");
export const spaced = (id) => id.replaceAll("_", " ");

export function pieceName(kit, piece) {
  return kit.designs[piece.design]?.name ?? `Face-down ${spaced(piece.back || "piece")}`;
}

/** With its spot, its counters and what lies on it. */
export function pieceInFull(kit, piece) {
  const extras = [
    kit.designs[piece.design]?.die && (faceOf(kit, piece) || "blank"),
    piece.spot && `spot ${piece.spot}`,
    piece.told && `known: ${piece.told}`,
    ...pieceCounters(kit, piece),
    ...(piece.holds ?? []).map((held) => pieceInFull(kit, held)),
  ].filter(Boolean);
  return pieceName(kit, piece) + (extras.length ? ` (${extras.join(", ")})` : "");
}

/** What a die shows. */
export const faceOf = (kit, { counters: { face, symbol } = {} }) =>
  [face, symbol && inWords(kit, symbol)].filter(Boolean).join(" ");

/** But for those that its drawing shows. */
export function pieceCounters(kit, piece) {
  const design = kit.designs[piece.design];
  const isDrawn = (id) => (design?.die ? ["face", "symbol"].includes(id) : design?.picture && !piece.cells && id === "facing");
  return Object.entries(piece.counters ?? {})
    .filter(([id]) => !isDrawn(id))
    .filter(([id, value]) => value || (value === 0 && kit.counters[id].type === "player"))
    .map(([id, value]) => {
      const { name, type } = kit.counters[id];
      return value === true ? name : `${name}: ${inWords(kit, value, type)}`;
    });
}

export function inWords(kit, value, type = "") {
  if (value === null || value.length === 0) return "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number") return type.endsWith("player") ? seatName(value) : `${value}`.replace("-", "−");
  if (typeof value === "string") return nameOf(kit, value);
  if (Array.isArray(value)) return value.map((each) => inWords(kit, each, type)).join(" ");
  if ("design" in value || "back" in value) return pieceName(kit, value);
  return Object.entries(value)
    .map(([key, each]) => `${nameOf(kit, key)} ${inWords(kit, each, type)}`)
    .join(", ");
}

function nameOf(kit, id) {
  if (Object.hasOwn(kit.words, id)) return kit.words[id];
  return Object.hasOwn(kit.designs, id) ? kit.designs[id].name : id;
}

export function ruleName(kit, id) {
  return capital((kit.rules?.[id] ?? kit.values?.[id])?.name ?? spaced(id));
}

/** What these moves cost now, which need not be what is printed. */
export function priceTag(choices) {
  const prices = new Set(choices.map((choice) => choice.price).filter(Boolean));
  return prices.size > 0 && h("span.cost", [...prices].join(" or "));
}

export const weighty = (reasons) => reasons.filter(({ weight }) => weight !== "incidental");

/** Why a move is refused: each rule, what it says, and those of its lines that apply. */
export function reasonList(kit, reasons) {
  const item = (same) => {
    const [{ rule, text, file, weight }] = same;
    const lines = [...new Set(same.map(({ line }) => line))].sort((a, b) => a - b);
    return h(
      "li",
      h("b", ruleName(kit, rule)),
      ". ",
      prose(text),
      weight === "partial" && h("span.quiet", " (This rules out some of its choices.)"),
      " ",
      h("span.where", lineLink(file, lines[0], `${file}:${lines.join(", ")}`)),
    );
  };
  const groups = Map.groupBy(weighty(reasons), ({ rule, text, file }) => [rule, text, file].join("\n"));
  return h("ul.reasons", [...groups.values()].map(item));
}
