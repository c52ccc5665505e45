// Where a cell, an edge, a corner, a place or a link is drawn on a chart, from its name.

import { UNIT } from "./shapes.js";

const STEPS = { n: [-1, 0], s: [1, 0], e: [0, 1], w: [0, -1] };

/** Its `sort`, its `points` and its middle `at`; or null if it is not on this chart. */
export function siteOf(chart, name) {
  if (Object.hasOwn(chart.spots, name)) {
    return site(chart.spots[name].length > 1 ? "link" : "place", chart.spots[name]);
  }
  const [own, part, isCorner] = name.split("_");
  const cell = chart.grows ? grownCell(own) : chart.cells.includes(own) && drawnCell(own);
  if (!cell) return null;
  const { sides, corners, outline, shift, height } = chart.tiling;
  const [x, y] = [cell[1] + cell[0] * shift, cell[0] * height];
  const points = outline.map(([across, down]) => [(x + across) * UNIT, (y + down) * UNIT]);
  if (!part) return site("cell", points);
  const number = (isCorner ? corners : sides).indexOf(part);
  if (number < 0) return null;
  return isCorner ? site("corner", [points[number]]) : site("edge", [points.at(number - 1), points[number]]);
}

/** That of the nearest site of these sorts, if one is within a cell of the point. */
export function nearestName(chart, sorts, [x, y]) {
  const { sides, corners } = chart.tiling;
  const withParts = (cell) => [cell, ...sides.map((side) => `${cell}_${side}`), ...corners.map((corner) => `${cell}_${corner}_corner`)];
  let [nearest, least] = [null, UNIT];
  for (const name of [...Object.keys(chart.spots), ...(chart.grows ? grownNames(chart, x, y) : chart.cells).flatMap(withParts)]) {
    const { sort, at } = siteOf(chart, name);
    const distance = Math.hypot(at[0] - x, at[1] - y);
    // Of the names for one site, moves use the first.
    if (sorts.has(sort) && distance < least - 0.001) [nearest, least] = [name, distance];
  }
  return nearest;
}

/** The cells of a growing table round a point, in reading order. */
function grownNames({ tiling }, x, y) {
  const row = Math.round(y / UNIT / tiling.height);
  const around = (middle) => [-2, -1, 0, 1, 2].map((offset) => middle + offset);
  const steps = (count, back, on) => (count === 0 ? "" : `${count < 0 ? back : on}${Math.abs(count)}`);
  return around(row).flatMap((down) =>
    around(Math.round(x / UNIT - row * tiling.shift)).map((across) => steps(down, "n", "s") + steps(across, "w", "e") || "middle"),
  );
}

function site(sort, points) {
  const at = [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
  return { sort, points, at };
}

const drawnCell = (name) => [name.slice(1) - 1, name.charCodeAt(0) - 97];

function grownCell(name) {
  if (name !== "middle" && !/^([ns]\d+)?([ew]\d+)?$/.test(name)) return null;
  const moves = [...name.matchAll(/([nsew])(\d+)/g)];
  return [0, 1].map((axis) => moves.reduce((sum, [, way, steps]) => sum + STEPS[way][axis] * steps, 0));
}

/** Path data for its shape, drawn in towards its middle by `scale`. A point is a circle of `radius`. */
export function pathOf({ sort, points, at: [x, y] }, scale, radius) {
  if (points.length === 1) {
    return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
  }
  const drawn = points.map((point) => `${x + (point[0] - x) * scale} ${y + (point[1] - y) * scale}`);
  return `M${drawn.join("L")}${sort === "cell" ? "z" : ""}`;
}

/** Path data for a bar along an edge or a link. Unlike a line, it has an area to click on. */
export function barOf({ points: [from, to], at }, scale, width) {
  const along = [0, 1].map((axis) => ((to[axis] - from[axis]) * scale) / 2);
  const across = [-along[1], along[0]].map((part) => (part * width) / 2 / Math.hypot(...along));
  const corner = (ahead, aside) => [0, 1].map((axis) => at[axis] + ahead * along[axis] + aside * across[axis]).join(" ");
  return `M${corner(-1, -1)}L${corner(1, -1)}L${corner(1, 1)}L${corner(-1, 1)}z`;
}

/** [left, top, width, height] of all of them. */
export function boxAround(sites) {
  const [xs, ys] = [0, 1].map((axis) => sites.flatMap(({ points }) => points.map((point) => point[axis])));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [left, top, Math.max(...xs) - left, Math.max(...ys) - top];
}
