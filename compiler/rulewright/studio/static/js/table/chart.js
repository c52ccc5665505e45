// A board of a game that has maps: hexagons, linked places or a growing table, with its edges and corners.
// Each site that can be chosen is a button of its own.

import { toastError } from "../dialogs.js";
import { button, capital, h, svg } from "../dom.js";
import { explainCells } from "./aim.js";
import { chooseAmong } from "./inspect.js";
import { label, markColor, markName, touchable } from "./marks.js";
import { UNIT } from "./shapes.js";
import { barOf, boxAround, nearestName, pathOf, siteOf } from "./sites.js";
import { faceOf, inWords, pieceName, seatColor, seatName, spaced } from "./words.js";

const ORDER = ["cell", "link", "edge", "place", "corner"]; // the small lie on the large
const RADIUS = { cell: 7.5, place: 6, corner: 3.6, edge: 3.2, link: 3.6 }; // of a lone disc on each
const TARGETS = {
  cell: (site) => pathOf(site, 0.88),
  place: (site) => pathOf(site, 1, 9),
  corner: (site) => pathOf(site, 1, 2.8),
  edge: (site) => barOf(site, 0.55, 3.6),
  link: (site) => barOf(site, 0.9, 7),
};
const LEAST_GROWN = 5 * UNIT;

const chartOf = (game, board) => game.kit.designs[board.board]?.chart;

/** Stands in for an `Aim` where the choices are on charts. They need no shape in hand. */
export class ChartAim {
  static of(game) {
    const options = game.choices.filter((choice) => choice.cells?.length && !choice.design && boardFor(game, choice));
    return options.length ? new ChartAim(options) : null;
  }

  constructor(options) {
    Object.assign(this, { options, cells: [], shapes: new Map(), buttons: new Map() });
    this.how = "Click where it is lit, or use Tab and Enter.";
  }

  has(choice) {
    return this.options.includes(choice);
  }

  preview(choice) {
    for (const [name, element] of this.buttons) element.classList.toggle("shown", choice.cells.includes(name));
  }

  attach() {}
  turn() {}
  flip() {}
}

/** The drawing that a zone's pieces are on: that of the board in the middle, if there is one. */
function hostOf({ view }, board) {
  const twins = view.boards.filter((each) => each.board === board.board);
  return twins.find((each) => each.seat === null) ?? twins.find((each) => each.seat === board.seat);
}

function boardFor(game, { cells, target }) {
  const fitting = game.view.boards.filter((board) => chartOf(game, board) && siteOf(chartOf(game, board), cells[0]));
  const board =
    fitting.find((each) => each.board === target?.board && each.seat === target.seat) ??
    fitting.find((each) => each.seat === game.view.decision.seat) ??
    fitting[0];
  return board && hostOf(game, board);
}

export function chartFigure(game, host) {
  if (hostOf(game, host) !== host) return null;
  const { chart, name } = game.kit.designs[host.board];
  const boards = game.view.boards.filter((board) => hostOf(game, board) === host);
  const marks = [...new Map(boards.flatMap((board) => board.marks).map((m) => [`${m.counter} ${m.seat}`, m])).values()];
  const things = [...boards.flatMap((board) => piecesOn(game, board, host)), ...marks.flatMap(marked), ...counted(game, chart)];
  const options = game.aim instanceof ChartAim ? game.aim.options.filter((each) => boardFor(game, each) === host) : [];
  const [contents, targets] = [bySite(chart, things), bySite(chart, options.flatMap(aimedAt))];
  const turning = facings(game, chart);
  const box = chart.box ?? grownBox([siteOf(chart, "middle"), turning?.site, ...[...contents, ...targets].map(({ site }) => site)]);
  const drawing = svg(
    "svg.board.chart",
    {
      viewBox: `${box[0] - 5} ${box[1] - 5} ${box[2] + 10} ${box[3] + 10}`,
      role: "group",
      onclick: targets.length > 0 ? (event) => explainMiss(game, chart, targets, event) : null,
      "aria-label": host.seat === null ? name : `${name} of ${seatName(host.seat).toLowerCase()}`,
    },
    chart.picture && svg("image", { href: chart.picture, x: box[0] - 1, y: box[1] - 1, width: box[2] + 2, height: box[3] + 2 }),
    contents.map(({ site, name, items }) => drawSite(game, chart, site, name, items)),
    targets.map(({ site, name, items }) => target(game, site, name, items.map(({ choice }) => choice))),
    turning?.ghost,
  );
  const style = { "--columns": box[2] / UNIT + 0.4, "--rows": box[3] / UNIT + 0.4 };
  return h("figure.map", { style }, turning?.buttons, drawing, legend(game, chart, marks));
}

/** A click beside what is lit asks about the nearest site of the same sort. */
function explainMiss(game, chart, targets, { target, currentTarget, clientX, clientY }) {
  if (target.closest(".offered")) return;
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM().inverse());
  const name = nearestName(chart, new Set(targets.map(({ site }) => site.sort)), [x, y]);
  if (!name || targets.some((each) => each.name === name)) return;
  explainCells(game, [name], siteName(game, name)).catch(toastError);
}

function grownBox(sites) {
  const [left, top, width, height] = boxAround(sites.filter(Boolean));
  const [wider, taller] = [width, height].map((length) => Math.max(0, LEAST_GROWN - length));
  return [left - wider / 2, top - taller / 2, width + wider, height + taller];
}

function piecesOn(game, board, host) {
  const area = board.seat === null ? game.view : game.view.seats[board.seat];
  const owner = board.seat === host.seat ? null : board.seat;
  return (area.zones[board.zone] ?? []).flatMap((piece) => {
    const place = { zone: board.zone, seat: board.seat, cells: piece.cells };
    const withLoad = (each) => [each, ...(each.holds ?? []).flatMap(withLoad)];
    return (piece.cells ?? []).flatMap((name) => withLoad(piece).map((each) => ({ name, piece: each, place, owner })));
  });
}

const marked = (mark) => mark.cells.map((name) => ({ name, mark }));
const aimedAt = (choice) => choice.cells.map((name) => ({ name, choice }));

/** The counters that have a value for each place or link. */
function counted({ view, kit }, chart) {
  const areas = [[null, view], ...view.seats.entries()];
  return areas.flatMap(([owner, { counters }]) =>
    Object.entries(counters).flatMap(([id, held]) =>
      Object.entries(held?.constructor === Object ? held : {})
        .filter(([name, value]) => Object.hasOwn(chart.spots, name) && isWorthShowing(value, kit.counters[id].type))
        .map(([name, value]) => ({ name, counter: kit.counters[id], value, owner })),
    ),
  );
}

const isWorthShowing = (value, type) => (type === "player" ? value !== null : value && value.length !== 0);

function bySite(chart, things) {
  return [...Map.groupBy(things, ({ name }) => name)]
    .map(([name, items]) => ({ name, items, site: siteOf(chart, name) }))
    .filter(({ site }) => site)
    .sort((a, b) => ORDER.indexOf(a.site.sort) - ORDER.indexOf(b.site.sort));
}

/** Tiles fill their cell and a claim runs along its edge. All else is a disc, and like pieces share one. */
function drawSite(game, chart, site, name, items) {
  const isTile = ({ piece }) => site.sort === "cell" && game.kit.designs[piece?.design]?.family === "tile";
  const isClaim = ({ mark }) => mark && site.points.length === 2;
  const others = items.filter((item) => !isTile(item) && !isClaim(item));
  const groups = [...Map.groupBy(others, (item) => JSON.stringify([item.piece && item.place.zone, item.piece, item.owner, item.mark, item.counter])).values()];
  const isCrowded = items.some(isTile) || groups.length > 1;
  const radius = RADIUS[site.sort] * (isCrowded ? 0.62 : 1);
  const ring = groups.length > 1 ? radius * Math.max(1.05, groups.length / 3) : 0;
  const discAt = (n) => {
    const angle = (2 * Math.PI * n) / groups.length + Math.PI;
    return [site.at[0] + ring * Math.cos(angle), site.at[1] + ring * Math.sin(angle) + (items.some(isTile) ? 3 : 0)];
  };
  return [
    items.filter(isTile).map((item) => tile(game, chart, site, item)),
    items.filter(isClaim).map(({ mark }) => claim(game, site, name, mark)),
    groups.map((group, n) => disc(game, name, group, discAt(n), radius)),
  ];
}

function tile(game, chart, site, { piece, place, owner }) {
  const design = game.kit.designs[piece.design];
  const [x, y] = site.at;
  const body = svg(
    "g.tile",
    { class: design.picture && "pictured" },
    svg("path.body", { d: pathOf(site, 1) }),
    design.picture && turnedPicture(chart, site, design, piece.counters?.facing),
    svg("path.rim", { d: pathOf(site, 1) }),
    !piece.counters?.facing && label(design.name, x, y - 5, UNIT - 6),
    owner !== null && svg("path.owner", { d: pathOf(site, 0.9), stroke: seatColor(owner) }),
  );
  return touchable(game, body, piece, place);
}

const degreesOf = ({ tiling: { sides } }, facing) => (Math.max(0, sides.indexOf(facing)) * 360) / sides.length;

function turnedPicture(chart, site, design, facing) {
  const [left, top, width, height] = boxAround([site]);
  const transform = `rotate(${degreesOf(chart, facing)} ${site.at.join(" ")})`;
  return svg("image", { href: design.picture, x: left - 1, y: top - 1, width: width + 2, height: height + 2, transform });
}

function claim(game, site, name, mark) {
  const [x, y] = site.sort === "edge" ? site.at : site.points[0].map((from, axis) => (from + site.at[axis]) / 2);
  return svg(
    "g.claim",
    { class: site.sort, style: { "--color": markColor(mark) } },
    svg("title", `${capital(markName(game, mark))} at ${siteName(game, name)}`),
    ["casing", "line"].map((part) => svg(`path.${part}`, { d: pathOf(site, site.sort === "edge" ? 0.6 : 0.9) })),
    svg("text", { x, y }, signOf(game, mark)),
  );
}

const signOf = (game, mark) => (mark.seat === null ? markName(game, mark)[0] : `${mark.seat + 1}`);
const siteName = (game, name) => (Object.hasOwn(game.kit.designs, name) ? game.kit.designs[name].name : spaced(name));

function disc(game, name, [item, ...alike], [x, y], r) {
  const parts = (sign, badge) => [
    svg("circle.body", { cx: x, cy: y, r }),
    svg("circle.rim", { cx: x, cy: y, r }),
    svg("text", { x, y, "font-size": r * Math.min(1.2, 2.4 / sign.length) }, sign),
    badge && svg("text.badge", { x: x + r * 0.8, y: y + r * 0.8 }, badge),
  ];
  if (item.piece) {
    const called = pieceName(game.kit, item.piece);
    const initial = item.owner === null ? called.slice(0, called.length > 2 ? 1 : 2) : `${item.owner + 1}`;
    const sign = game.kit.designs[item.piece.design]?.die ? faceOf(game.kit, item.piece) : initial;
    const element = svg("g.token", parts(sign, alike.length > 0 && `×${alike.length + 1}`));
    touchable(game, element, item.piece, item.place);
    if (item.owner !== null) paint(element, seatColor(item.owner));
    return element;
  }
  const { color, sign, text } = item.mark ? lookOfMark(game, item.mark) : lookOfCount(game, item);
  return paint(svg("g.token", svg("title", `${capital(text)} at ${siteName(game, name)}`), parts(sign)), color);
}

const lookOfMark = (game, mark) => ({ color: markColor(mark), sign: signOf(game, mark), text: markName(game, mark) });

function lookOfCount({ kit }, { counter, value, owner }) {
  const seat = counter.type === "player" ? value : owner;
  const words = inWords(kit, value, counter.type);
  const sign = counter.type === "player" ? `${value + 1}` : counter.type === "truth" ? counter.name[0] : words.slice(0, 3);
  const whose = owner === null ? "" : ` of ${seatName(owner).toLowerCase()}`;
  return { color: markColor({ seat }), sign, text: `${counter.name}${whose}: ${words}` };
}

function paint(element, color) {
  element.style.setProperty("--color", color);
  element.style.setProperty("--on", "#fff");
  return element;
}

function target(game, site, name, choices) {
  const activate = () => (choices.length > 1 ? chooseAmong(game, choices) : game.play(choices[0]));
  const element = svg("path.target", {
    class: `offered ${site.sort}`,
    d: TARGETS[site.sort](site),
    role: "button",
    tabindex: "0",
    "aria-label": choices.length > 1 ? siteName(game, name) : choices[0].label,
    onclick: activate,
    onkeydown: (event) => ["Enter", " "].includes(event.key) && (event.preventDefault(), activate()),
  });
  game.aim.buttons.set(name, element);
  return element;
}

/** While the question is which way to turn a tile, each answer is the tile turned that way. */
function facings(game, chart) {
  const about = Object.values(game.view.decision?.about ?? {});
  const designOf = (thing) => game.kit.designs[thing?.design ?? thing];
  const design = about.map(designOf).find((each) => each?.picture);
  const site = about.map((thing) => thing?.length === 1 && siteOf(chart, `${thing[0]}`)).find((each) => each?.sort === "cell");
  const choices = game.choices.filter((choice) => chart.tiling.sides.includes(choice.value));
  if (!design || !site || !choices.length) return null;
  const ghost = svg("g.ghost");
  const show = ({ value }) => ghost.replaceChildren(turnedPicture(chart, site, design, value), svg("path.outline", { d: pathOf(site, 1) }));
  show(choices[0]);
  const option = (choice) =>
    button(
      h("img", { src: design.picture, alt: `Facing ${choice.label.toLowerCase()}`, style: { rotate: `${degreesOf(chart, choice.value)}deg` } }),
      () => game.play(choice),
      { class: "offered", onpointerenter: () => show(choice), onfocus: () => show(choice) },
    );
  return { site, ghost, buttons: h("div.facings", choices.map(option)) };
}

function legend(game, chart, marks) {
  const dot = (mark) => h("span", h("i.dot", { style: { "--color": markColor(mark) } }), markName(game, mark));
  return h(
    "figcaption",
    chart.legend.map(({ name, swatch }) => h("span", h("img", { src: swatch, alt: "" }), name)),
    marks.filter((mark) => mark.cells.length > 0).map(dot),
  );
}
