// Changing the table by hand, to try a position out.

import { get } from "../api.js";
import { closeDialog, form, openDialog } from "../dialogs.js";
import { capital, field, fill, h, hasWords, select } from "../dom.js";
import { seats } from "./why.js";
import { inWords, seatName } from "./words.js";

const MOST_LISTED = 300;

export function openPut(game) {
  const { kit, view } = game;
  const zone = select([]);
  const seat = select(seats(game), view.seat);
  const design = h("select", { size: 9, required: true, "aria-label": "Card", onchange: () => describe() });
  const preview = h("figure");
  const describe = async () => {
    const id = design.value;
    const places = id ? placesFor(game, id) : [];
    const kept = zone.dataset.chosen && places.includes(zone.value) ? zone.value : places[0];
    const option = (place) => h("option", { value: place, selected: place === kept }, capital(kit.zones[place].name));
    fill(zone, places.map(option));
    const { [id]: face } = await get("table/faces", { design: id }).catch(() => ({}));
    if (id === design.value) fill(preview, face && h("img", { src: face.picture, alt: face.text }));
  };
  const narrow = (typed) => {
    const found = kit.pieces.filter((id) => hasWords(`${id} ${kit.designs[id].name}`, typed));
    const option = (id, n) => h("option", { value: id, selected: !n }, kit.designs[id].name);
    fill(design, found.slice(0, MOST_LISTED).map(option));
    describe();
  };
  const search = h("input", {
    type: "search",
    placeholder: "Find a card",
    "aria-label": "Find a card",
    oninput: () => narrow(search.value),
  });
  const put = async () => {
    await game.send("stage", { edit: { put: design.value, zone: zone.value, seat: Number(seat.value) } });
    closeDialog();
  };
  zone.addEventListener("change", () => (zone.dataset.chosen = "yes"));
  narrow("");
  search.addEventListener("keydown", (event) => event.key === "ArrowDown" && design.focus());
  const fields = [
    search,
    h("div.picking", design, preview),
    h("div.fields", field("Into", zone), field("Of", seat)),
    h("p.quiet", "This doesn't play it. To see what it does, put it where players take such cards from."),
  ];
  openDialog("Put a card on the table", form(fields, "Put it there", put));
}

/** The zones that take a design, the likeliest first: a hand, and then where others of its kind lie in the open. */
function placesFor({ kit, view }, id) {
  const { kinds } = kit.designs[id];
  const lying = { ...view.zones, ...view.seats[view.seat].zones };
  const takes = ({ board, holds }) => !board && (!holds.length || holds.some((kind) => kinds.includes(kind)));
  const isAlike = (piece) => kit.designs[piece.design]?.kinds[0] === kinds[0];
  const rank = (zone) => (kit.zones[zone].visible === "owner" ? 0 : lying[zone].some(isAlike) ? 1 : 2);
  return Object.keys(lying)
    .filter((zone) => takes(kit.zones[zone]))
    .sort((one, other) => rank(one) - rank(other));
}

/** A counter may have a number for each of several things. */
export function openCounter(game, id, value, seat) {
  const { name, plural } = game.kit.counters[id];
  const isPlain = typeof value === "number";
  const inputs = Object.entries(isPlain ? { [id]: value } : value).map(([key, amount]) => [
    key,
    h("input", { type: "number", value: amount, required: true }),
  ]);
  const set = async () => {
    const amounts = Object.fromEntries(inputs.map(([key, input]) => [key, Number(input.value)]));
    await game.send("stage", { edit: { set: id, to: isPlain ? amounts[id] : amounts, seat: seat ?? 0 } });
    closeDialog();
  };
  const fields = inputs.map(([key, input]) =>
    field(isPlain ? "Set it to" : capital(inWords(game.kit, key)), input),
  );
  const title = capital(plural ?? name) + (seat === null ? "" : ` of ${seatName(seat).toLowerCase()}`);
  openDialog(title, form(h("div.fields", fields), "Set", set));
  inputs[0]?.[1].select();
}
