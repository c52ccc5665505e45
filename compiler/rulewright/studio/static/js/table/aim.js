// Choosing cells on a board: the legal ones are lit, and a shape follows the pointer or the arrow keys.

import { post } from "../api.js";
import { announce, toast, toastError } from "../dialogs.js";
import { fill, svg } from "../dom.js";
import { chooseAmong } from "./inspect.js";
import * as shapes from "./shapes.js";
import { pieceName, reasonList, seatColor } from "./words.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
let lastCursor; // the keyboard goes on from where it was

export class Aim {
  /** Null if no move is a choice of cells. */
  static of(game) {
    const options = game.choices
      .filter((choice) => choice.cells?.length && !choice.design)
      .map((c) => optionOf(game, c));
    const onBoards = options.filter((option) => option.board);
    return onBoards.length ? new Aim(game, onBoards) : null;
  }

  constructor(game, options) {
    this.game = game;
    this.options = options;
    this.shapes = new Map(options.map((option) => [option.shape, shapes.normal(option.cells)]));
    this.shape = options[0].shape;
    this.layers = new Map(); // by board
    this.cursor = null;
    this.onTurn = () => {};
    this.onAim = () => {}; // is given the moves under the cursor
  }

  has(choice) {
    return this.options.some((option) => option.choice === choice);
  }

  get design() {
    return this.game.kit.designs[this.options[0].choice.target?.design];
  }

  get color() {
    return this.design?.color ?? seatColor(this.game.view.seat);
  }

  get cells() {
    return this.shapes.get(this.shape);
  }

  /** The shape in hand turned clockwise, as far as it takes to fit somewhere. Failing that, any other shape. */
  get turned() {
    const others = [...this.shapes.keys()];
    const next = others[(others.indexOf(this.shape) + 1) % others.length];
    return (
      this.#offered(shapes.turned(this.cells)) ?? (next !== this.shape && next !== this.flipped ? next : null)
    );
  }

  get flipped() {
    const mirrored = shapes.flipped(this.cells);
    return shapes.keyOf(mirrored) === this.shape ? null : this.#offered(mirrored);
  }

  turn() {
    this.#hold(this.turned);
  }

  flip() {
    this.#hold(this.flipped);
  }

  /** Takes over the pointer and the keys of a drawn board, if any option is on it. */
  attach(board, drawing, cellAt) {
    if (!this.options.some((option) => option.board === board)) return;
    const layers = { lit: svg("g.lit"), ghost: svg("g.ghost") };
    this.layers.set(board, layers);
    drawing.append(layers.lit, layers.ghost);
    drawing.setAttribute("tabindex", "0");
    drawing.setAttribute("role", "application");
    let wasShown = false;
    const listeners = {
      // A finger can't hover, so its first touch only shows where the shape would go.
      pointerdown: (event) =>
        (wasShown = event.pointerType !== "touch" || `${this.cursor?.cell}` === `${cellAt(event)}`),
      pointermove: (event) => event.pointerType !== "touch" && this.#point(board, cellAt(event)),
      pointerleave: (event) => event.pointerType !== "touch" && this.#point(board, null),
      click: (event) => (this.#point(board, cellAt(event)), wasShown && this.#place()),
      contextmenu: (event) => this.turned && (event.preventDefault(), this.turn()),
      focus: () =>
        drawing.matches(":focus-visible") && !this.cursor && this.#point(board, this.#start(board)),
      keydown: (event) => event.target === drawing && this.#onKey(event, board),
    };
    for (const [name, listener] of Object.entries(listeners)) drawing.addEventListener(name, listener);
    this.#draw();
  }

  /** Shows an option that is picked from the list of moves. */
  preview(choice) {
    const option = this.options.find((each) => each.choice === choice);
    this.cursor = { board: option.board, cell: shapes.handle(option.cells) };
    this.#hold(option.shape);
  }

  #offered(cells) {
    for (let turns = 0; turns < 4; turns++, cells = shapes.turned(cells)) {
      const key = shapes.keyOf(cells);
      if (key !== this.shape && this.shapes.has(key)) return key;
    }
    return null;
  }

  #hold(shape) {
    if (!shape) return;
    this.shape = shape;
    this.#draw();
    this.onTurn();
  }

  #start(board) {
    const own = this.options.filter((option) => option.board === board);
    const isNear = own.some((option) => lastCursor && shapes.covers(option.reach, lastCursor));
    return isNear ? lastCursor : shapes.handle(own[0].cells);
  }

  #point(board, cell) {
    const isOn = cell && shapes.covers(cellsOf(this.game, board), cell);
    this.cursor = isOn ? { board, cell } : null;
    this.#draw();
  }

  #onKey(event, board) {
    const step = ARROWS[event.key];
    if (!step && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!this.cursor) return this.#point(board, this.#start(board));
    if (!step) return this.#place();
    const area = shapes.rectangle(shapes.bounds(cellsOf(this.game, board))); // holes may be crossed
    const [cell] = shapes.shifted([this.cursor.cell], ...step);
    if (shapes.covers(area, cell)) this.cursor = { board, cell };
    this.#draw();
    announce(this.#aimed()[0]?.choice.label ?? `${shapes.cellName(this.cursor.cell)}: not legal`);
  }

  /** The options under the cursor: those of the nearest legal place that covers it. */
  #aimed() {
    const { board, cell } = this.cursor;
    const away = (option) => shapes.distance(shapes.handle(option.cells), cell);
    const near = this.options
      .filter(
        (option) =>
          option.board === board && option.shape === this.shape && shapes.covers(option.reach, cell),
      )
      .sort((a, b) => away(a) - away(b));
    return near.filter((option) => `${option.cells}` === `${near[0].cells}`);
  }

  #underCursor() {
    const [row, column] = shapes.handle(this.cells);
    return shapes.shifted(this.cells, this.cursor.cell[0] - row, this.cursor.cell[1] - column);
  }

  #place() {
    if (!this.cursor) return;
    lastCursor = this.cursor.cell;
    const choices = this.#aimed().map((option) => option.choice);
    if (choices.length === 1) this.game.play(choices[0]);
    else if (choices.length) chooseAmong(this.game, choices);
    else this.#explain(this.cursor.board, this.#underCursor()).catch(toastError);
  }

  async #explain(board, cells) {
    if (!cells.every((cell) => shapes.covers(cellsOf(this.game, board), cell))) {
      return toast("Not there: it would run off the board.");
    }
    const where = cells.map((cell) => inFull(this.game, board, cell)).join(", ");
    return explainCells(this.game, cells.map(shapes.cellName), where);
  }

  #draw() {
    for (const [board, { lit, ghost }] of this.layers) {
      const own = this.options.filter((option) => option.board === board);
      const cellsIn = (options) => shapes.distinct(options.flatMap((option) => option.cells));
      const now = cellsIn(own.filter((option) => option.shape === this.shape));
      const otherwise = cellsIn(own).filter((cell) => !shapes.covers(now, cell));
      fill(
        lit,
        svg("path.now", { d: shapes.squares(now, 1.5) }),
        svg("path.otherwise", { d: shapes.squares(otherwise, 1.5) }),
      );
      fill(ghost, this.cursor?.board === board && this.#ghost(board));
    }
    this.onAim(this.cursor ? this.#aimed().map((option) => option.choice) : []);
  }

  #ghost(board) {
    const [option] = this.#aimed();
    const cells = option?.lands ?? this.#underCursor();
    const whole = cellsOf(this.game, board);
    const reach = option && this.design?.reach;
    const halo = reach ? shapes.around(cells, reach).filter((cell) => shapes.covers(whole, cell)) : [];
    const [cy, cx] = cells[0].map((n) => (n + 0.5) * shapes.UNIT);
    const isMark = cells.length === 1 && option?.choice.target?.design === null;
    return svg(
      "g",
      { class: option ? "legal" : "illegal", style: { "--color": this.color } },
      svg("path.halo", { d: shapes.outline(halo) }),
      isMark
        ? svg("circle.body", { cx, cy, r: 9.5 })
        : [svg("path.body", { d: shapes.squares(cells) }), svg("path.rim", { d: shapes.outline(cells) })],
      svg("path.cursor", { d: shapes.squares([this.cursor.cell], 10) }),
    );
  }
}

export function cellsOf(game, board) {
  return game.kit.designs[board.board]?.board?.terrains.flatMap((terrain) => terrain.cells) ?? [];
}

/** A cell's name, with what lies on it or else its terrain. */
function inFull({ kit, view }, board, cell) {
  const name = shapes.cellName(cell);
  const pieces = (board.seat === null ? view : view.seats[board.seat]).zones[board.zone] ?? [];
  const piece = pieces.find((each) => each.cells?.includes(name));
  const { terrains } = kit.designs[board.board].board;
  const terrain = terrains.length > 1 && terrains.find((each) => shapes.covers(each.cells, cell)).name;
  const what = piece ? pieceName(kit, piece) : terrain;
  return what ? `${name} (${what})` : name;
}

/** A move that lands elsewhere, as a dropped disc does, may be pointed at anywhere on its way. */
function optionOf(game, choice) {
  const cells = choice.cells.map(shapes.cellOf);
  const lands = choice.target?.lands.length ? choice.target.lands.map(shapes.cellOf) : cells;
  const falls = `${shapes.inOrder(lands)}` !== `${cells}`;
  const reach = falls ? shapes.rectangle(shapes.bounds([...cells, ...lands])) : cells;
  return { choice, cells, lands, reach, shape: shapes.keyOf(cells), board: boardOf(game, choice, cells) };
}

function boardOf(game, { target }, cells) {
  const {
    boards,
    decision: { seat },
  } = game.view;
  if (target)
    return boards.find((board) => ["board", "zone", "seat"].every((key) => board[key] === target[key]));
  const fitting = boards.filter((board) => cells.every((cell) => shapes.covers(cellsOf(game, board), cell)));
  return (
    fitting.find((board) => board.seat === seat) ?? fitting.find((board) => board.seat === null) ?? fitting[0]
  );
}

/** Says why the cells of these names can't be chosen. */
export async function explainCells(game, names, where) {
  const place = names.join(" ");
  const isThese = ({ name }) =>
    name === place || (name.slice(name.indexOf(" ") + 1) === place && !/^[a-z]+\d+ /.test(name));
  const refused = (await game.refused()).filter(isThese).flatMap((move) => move.reasons);
  const reasons = refused.length ? refused : (await post("table/why-not-there", { cells: names })).reasons;
  if (reasons.length) toast(`Not on ${where}:`, reasonList(game.kit, reasons));
  else toast(`Not on ${where}: this choice is only among the lit cells.`);
}
