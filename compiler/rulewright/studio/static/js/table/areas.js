// The middle of the table and each seat's part of it: counters, boards and zones.

import { button, capital, h } from "../dom.js";
import { boardFigure } from "./board.js";
import { spread } from "./pieces.js";
import { openCounter } from "./staging.js";
import { inWords, ruleName, seatColor, seatName, signed, spaced } from "./words.js";

const MOST_LARGE = 5; // the cards of a longer hand are drawn smaller

/** The viewer's seat comes first, and the others follow clockwise. */
export function areas(game) {
  const { view } = game;
  const shared = parts(game, view, null);
  const seats = view.seats.map((_, n) => seatArea(game, (view.seat + n) % view.players));
  const hasBoards = view.boards.some((board) => board.seat !== null);
  const hasPieces = view.seats.some((seat) => Object.keys(seat.zones).length);
  return [
    shared.length > 0 && h("section.area.shared", { "aria-label": "The middle of the table" }, shared),
    h("div.seats", { class: hasBoards ? "with-boards" : hasPieces && "with-pieces" }, seats),
  ];
}

function seatArea(game, seat) {
  const { view, kit } = game;
  const occupant = game.occupants[seat];
  const tags = [
    occupant === "person" ? seat === view.seat && "you" : `${occupant} bot`,
    ...view.seats[seat].modules.map((id) => kit.modules[id]),
  ];
  const isMover = seat === view.current_player;
  const title = h(
    "h2",
    seatName(seat),
    h("small", tags.filter(Boolean).join(", ")),
    isMover && h("span.turn", "to move"),
    view.winners?.includes(seat) && h("span.turn", game.result.endsWith(" tie") ? "ties" : "wins"),
    offers(game, (choice) => choice.seat === seat && !choice.zone),
  );
  const attributes = {
    class: isMover && "mover",
    style: { "--seat": seatColor(seat) },
    "aria-label": seatName(seat),
  };
  return h("section.area.seat", attributes, title, pending(game, seat), parts(game, view.seats[seat], seat));
}

/** What a seat has set going that lasts a while, or waits for its moment. */
function pending({ view, kit }, seat) {
  const item = ({ rule, when, about, players = [] }) => {
    const named = Object.entries(about)
      .filter(([name]) => name !== "this")
      .map(([name, value]) => `${spaced(name)}: ${inWords(kit, value, players.includes(name) ? "player" : "")}`);
    return h("li", h("b", ruleName(kit, rule)), `: ${when}`, named.length > 0 && ` (${named.join(", ")})`);
  };
  const own = (view.pending ?? []).filter((each) => each.seat === seat);
  return own.length > 0 && h("ul.pending", { "aria-label": "In force" }, own.map(item));
}

function offers(game, isAbout) {
  const offer = (choice) =>
    button(choice.verb ? choice.label : "Choose", () => game.play(choice), { class: "offered" });
  return game.choices.filter((choice) => !choice.design && isAbout(choice)).map(offer);
}

function parts(game, area, seat) {
  const boards = game.view.boards.filter((board) => board.seat === seat);
  const rows = [
    ["div.counters", counters(game, area.counters, seat)],
    ["div.maps", boards.map((board) => boardFigure(game, board, area.zones[board.zone] ?? [])).filter(Boolean)],
    ["div.zones", zones(game, area.zones, seat)],
  ];
  return rows.filter(([, items]) => items.length).map(([selector, items]) => h(selector, items));
}

function counters(game, values, seat) {
  const { kit } = game;
  const before = (seat === null ? game.before : game.before?.seats[seat])?.counters ?? {};
  const counter = ([id, value]) => {
    const { name, plural, type, icon } = kit.counters[id];
    const content = [
      icon && h("img", { src: icon, alt: "" }),
      h("span", capital(plural ?? name)),
      value !== true && [" ", h("b", inWords(kit, value, type))],
      type === "number" && difference(kit, before[id], value),
    ];
    if (type !== "number") return h("span.counter", content);
    return button(content, () => openCounter(game, id, value, seat), {
      class: "counter",
      "data-key": `${id} ${seat}`,
    });
  };
  const isTold = ([id, value]) => !kit.counters[id].on && value !== null && value !== false;
  return [...Object.entries(values).filter(isTold).map(counter), ...unreadCounters(game, values, seat)];
}

/** A view leaves out those that are a secret from its seat. */
function unreadCounters({ kit, view }, values, seat) {
  const isUnread = ([id, { visible, shown, per, needs }]) =>
    visible &&
    shown &&
    per === (seat === null ? null : "player") &&
    !Object.hasOwn(values, id) &&
    needs.every((module) => view.modules.includes(module));
  return Object.entries(kit.counters)
    .filter(isUnread)
    .map(([, { plural }]) => h("span.counter", h("span", capital(plural)), " ", h("b", "?")));
}

/** Since the viewer's last move. A counter may have a number for each of several things. */
function difference(kit, before, now) {
  if (before === undefined) return null;
  const changes =
    typeof now === "number"
      ? [["", now - before]]
      : Object.entries(now).map(([key, amount]) => [` ${inWords(kit, key)}`, amount - (before[key] ?? 0)]);
  const told = changes.filter(([, change]) => change).map(([name, change]) => signed(change) + name);
  return (
    told.length > 0 && [" ", h("ins", { title: "Since your last move. The log says why." }, told.join(", "))]
  );
}

/** A seat's hand comes first and the middle keeps its open places, so that cards stay put under the pointer. */
function zones(game, contents, seat) {
  const all = Object.entries(contents).map(([id, pieces]) => ({
    ...game.kit.zones[id],
    id,
    loose: pieces.filter((piece) => !piece.cells),
    offers: offers(game, (choice) => choice.zone === id && (choice.seat ?? null) === seat),
    isHand: game.kit.zones[id].visible === "owner" && seat === game.view.seat,
  }));
  const isUsed = (zone) => zone.loose.length > 0 || zone.offers.length > 0;
  const hasPlace = (zone) => isUsed(zone) || (seat === null && zone.visible === "everyone");
  const told = all.filter((zone) => isUsed(zone) || !(zone.board || zone.id === "box"));
  const vacant = told.filter((zone) => !hasPlace(zone)).map((zone) => zone.name);
  const drawn = told.filter(hasPlace).sort((a, b) => b.isHand - a.isHand);
  const note = vacant.length > 0 && h("p.vacancies", `Empty: ${vacant.join(", ")}`);
  return [...drawn.map((zone) => zoneSection(game, zone, seat)), note].filter(Boolean);
}

function zoneSection(game, { id, name, visible, loose, offers, isHand }, seat) {
  const size = visible === "nobody" ? "small" : isHand && (loose.length > MOST_LARGE ? "medium" : "large");
  const pieces = loose.length ? spread(game, loose, { zone: id, seat }) : h("span.vacant", "empty");
  return h(
    "section.zone",
    { "aria-label": capital(name) },
    h("h3", capital(name), offers),
    h("div.pieces", { class: size }, pieces),
  );
}
