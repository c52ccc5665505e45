// A board with its terrain, its marks, its tiles and what lies on them.

import { capital, h, svg } from "../dom.js";
import { chartFigure } from "./chart.js";
import { choicesFor } from "./inspect.js";
import { FACE_DOWN, label, markColor, markName, touchable } from "./marks.js";
import * as shapes from "./shapes.js";
import { UNIT } from "./shapes.js";
import { pieceName, seatName } from "./words.js";

const GUTTER = 11; // for the names of rows and columns

export function boardFigure(game, board, pieces) {
  const design = game.kit.designs[board.board];
  if (design?.chart) return chartFigure(game, board);
  if (!design?.board) return null;
  const [[top, left], [rows, columns]] = design.board.bounds;
  const [x, y, width, height] = [left * UNIT, top * UNIT, columns * UNIT, rows * UNIT];
  const placeOf = ({ cells }) => ({ zone: board.zone, seat: board.seat, cells });
  const isOffered = (piece) => choicesFor(game, piece, placeOf(piece)).length > 0;
  // Offered tiles are drawn last, so that no neighbour covers their rims.
  const laid = pieces.filter((piece) => piece.cells?.every(shapes.isCell)).sort((a, b) => isOffered(a) - isOffered(b));
  const name = board.seat === null ? design.name : `${design.name} of ${seatName(board.seat).toLowerCase()}`;
  const drawing = svg(
    "svg.board",
    {
      viewBox: `${x - GUTTER} ${y - GUTTER} ${width + GUTTER + 2} ${height + GUTTER + 2}`,
      role: "group",
      "aria-label": name,
      "data-key": `board ${board.zone} ${board.seat}`,
    },
    svg("image", { href: design.board.picture, x: x - 1, y: y - 1, width: width + 2, height: height + 2 }),
    coordinates({ top, left, rows, columns }),
    board.marks.map((mark) => marks(game, mark)),
    laid.map((piece) => tile(game, piece, placeOf(piece))),
  );
  game.aim?.attach(board, drawing, (event) => cellAt(drawing, event));
  const style = { "--columns": columns + 0.5, "--rows": rows + 0.5 };
  return h("figure.map", { style }, drawing, legend(game, board, design));
}

function cellAt(drawing, event) {
  const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(drawing.getScreenCTM().inverse());
  return [Math.floor(point.y / UNIT), Math.floor(point.x / UNIT)];
}

function coordinates({ top, left, rows, columns }) {
  const label = (text, x, y) => svg("text", { x, y }, `${text}`);
  return svg(
    "g.coordinates",
    { "aria-hidden": "true" },
    Array.from({ length: columns }, (_, n) =>
      label(shapes.columnName(left + n), (left + n + 0.5) * UNIT, top * UNIT - 6),
    ),
    Array.from({ length: rows }, (_, n) => label(top + n + 1, left * UNIT - 6, (top + n + 0.5) * UNIT)),
  );
}

function legend(game, board, design) {
  const { terrains } = design.board;
  const named = terrains.length > 1 ? terrains.filter((terrain) => terrain.name) : [];
  const inUse = board.marks.filter((mark) => mark.cells.length > 0 || board.seat === null);
  return h(
    "figcaption",
    named.map(({ name, swatch }) => h("span", h("img", { src: swatch, alt: "" }), name)),
    inUse.map((mark) =>
      h("span", h("i.dot", { style: { "--color": markColor(mark) } }), markName(game, mark)),
    ),
  );
}

/** Each has its seat's number, so that colour is not the only sign. */
function marks(game, mark) {
  const name = markName(game, mark);
  const disc = (cell) => {
    const [y, x] = shapes.cellOf(cell).map((n) => (n + 0.5) * UNIT);
    const sign = mark.seat === null ? name[0] : `${mark.seat + 1}`;
    return svg(
      "g",
      svg("title", `${capital(name)} at ${cell}`),
      svg("circle", { cx: x, cy: y, r: 9.5 }),
      svg("text", { x, y }, sign),
    );
  };
  return svg("g.marks", { style: { "--color": markColor(mark) } }, mark.cells.filter(shapes.isCell).map(disc));
}

function tile(game, piece, place) {
  const look = game.kit.designs[piece.design] ?? FACE_DOWN;
  const cells = piece.cells.map(shapes.cellOf);
  const row = longestRow(cells);
  const [x, y] = [(row[0][1] + row.length / 2) * UNIT, row[0][0] * UNIT];
  const body = svg(
    "g.tile",
    svg("path.body", { d: shapes.squares(cells) }),
    svg("path.rim", { d: shapes.outline(cells) }),
    label(pieceName(game.kit, piece), x, y + 6.5, row.length * UNIT - 4),
    look.icon &&
      !piece.holds &&
      svg("image", { href: look.icon, x: x - 5, y: y + 12.5, width: 10, height: 10 }),
  );
  return [touchable(game, body, piece, place), carried(game, piece.holds ?? [], cells, row, place)];
}

function longestRow(cells) {
  const from = ([row, column]) =>
    shapes.covers(cells, [row, column]) ? [[row, column], ...from([row, column + 1])] : [];
  return cells.map(from).reduce((best, run) => (run.length > best.length ? run : best));
}

/** Four to a cell, by spot, clear of the tile's name. If there is no room for all, like ones share a place. */
function carried(game, pieces, cells, labelled, place) {
  const halves = [
    ...cells.map(([r, c]) => [r + 0.73, c]),
    ...cells.filter((cell) => !shapes.covers(labelled, cell)).map(([r, c]) => [r + 0.27, c]),
  ];
  const slots = shapes.inOrder(halves).flatMap(([r, c]) => [
    [r, c + 0.27],
    [r, c + 0.73],
  ]);
  const sorted = pieces.toSorted((a, b) => (a.spot ?? Infinity) - (b.spot ?? Infinity) || 0);
  const groups = [
    ...Map.groupBy(sorted, (piece) =>
      pieces.length > slots.length ? JSON.stringify(piece) : piece,
    ).values(),
  ];
  const rounds = Math.ceil(groups.length / slots.length); // more still are set down in a fan
  return groups.map((group, n) => {
    const [y, x] = slots[Math.floor(n / rounds)].map((at) => at * UNIT);
    return touchable(game, token(game, group, x, y - 4 * (n % rounds)), group[0], place);
  });
}

function token(game, [piece, ...others], x, y) {
  const icon = game.kit.designs[piece.design]?.icon;
  const badge = others.length ? `×${others.length + 1}` : piece.spot;
  return svg(
    "g.token",
    svg("circle.body", { cx: x, cy: y, r: 4.9 }),
    svg("circle.rim", { cx: x, cy: y, r: 4.9 }),
    icon
      ? svg("image", { href: icon, x: x - 3.4, y: y - 3.4, width: 6.8, height: 6.8 })
      : svg("text", { x, y, "font-size": 6 }, pieceName(game.kit, piece)[0]),
    badge && svg("text.badge", { x: x + 3.8, y: y + 3.6 }, `${badge}`),
  );
}
