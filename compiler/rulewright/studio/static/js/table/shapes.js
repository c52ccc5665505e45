// Geometry. A cell is [row, column] from 0, and a shape is a list of cells.

export const UNIT = 24; // the side of a cell, as in the printed drawings

export const isCell = (name) => /^[a-z]+\d+$/.test(name);

/** An edge, a corner or a place is no cell of a plain board, so it lies outside. */
export function cellOf(name) {
  if (!isCell(name)) return [-1, -1];
  const [, letters, digits] = name.match(/([a-z]+)(\d+)/);
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 96, 0);
  return [digits - 1, column - 1];
}

export function columnName(column) {
  return (
    (column >= 26 ? columnName(Math.floor(column / 26) - 1) : "") + String.fromCharCode(97 + (column % 26))
  );
}

export const cellName = ([row, column]) => `${columnName(column)}${row + 1}`;
export const inOrder = (cells) => cells.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
export const shifted = (cells, down, across) => cells.map(([row, column]) => [row + down, column + across]);
export const covers = (cells, [row, column]) => cells.some((cell) => cell[0] === row && cell[1] === column);
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const distinct = (cells) => [...new Map(cells.map((cell) => [`${cell}`, cell])).values()];

export function bounds(cells) {
  const rows = cells.map(([row]) => row);
  const columns = cells.map(([, column]) => column);
  const [top, left] = [Math.min(...rows), Math.min(...columns)];
  return { top, left, rows: Math.max(...rows) - top + 1, columns: Math.max(...columns) - left + 1 };
}

export function normal(cells) {
  const { top, left } = bounds(cells);
  return inOrder(shifted(cells, -top, -left));
}

export const keyOf = (cells) => normal(cells).join(" ");
export const turned = (cells) => normal(cells.map(([row, column]) => [column, -row]));
export const flipped = (cells) => normal(cells.map(([row, column]) => [row, -column]));

/** The cell that a shape is held by: the one nearest its middle. */
export function handle(cells) {
  const middle = [0, 1].map((axis) => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length);
  return inOrder(cells).reduce((best, cell) =>
    distance(cell, middle) < distance(best, middle) - 1e-9 ? cell : best,
  );
}

export function rectangle({ top, left, rows, columns }) {
  return Array.from({ length: rows * columns }, (_, n) => [
    top + Math.floor(n / columns),
    left + (n % columns),
  ]);
}

/** The cells and all within `reach` of them, diagonals included. */
export function around(cells, reach) {
  const steps = rectangle({ top: -reach, left: -reach, rows: 2 * reach + 1, columns: 2 * reach + 1 });
  return distinct(steps.flatMap((step) => shifted(cells, ...step)));
}

export function squares(cells, inset = 0) {
  const side = UNIT - 2 * inset;
  return cells
    .map(([row, column]) => `M${column * UNIT + inset} ${row * UNIT + inset}h${side}v${side}h-${side}z`)
    .join("");
}

export function outline(cells) {
  const inside = new Set(cells.map(String));
  const edges = ([row, column]) => {
    const [x, y] = [column * UNIT, row * UNIT];
    return [
      [[row - 1, column], `M${x} ${y}h${UNIT}`],
      [[row + 1, column], `M${x} ${y + UNIT}h${UNIT}`],
      [[row, column - 1], `M${x} ${y}v${UNIT}`],
      [[row, column + 1], `M${x + UNIT} ${y}v${UNIT}`],
    ];
  };
  return cells
    .flatMap(edges)
    .filter(([neighbour]) => !inside.has(`${neighbour}`))
    .map(([, edge]) => edge)
    .join("");
}
