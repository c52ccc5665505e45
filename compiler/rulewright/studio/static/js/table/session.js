// The table as the server last showed it, and the requests that change it.

import { get, post } from "../api.js";

let listener;
let kit = { key: null };
let queue = Promise.resolve();

/** `onTable` gets each new position as a `game`, or null while there is none. */
export function listen(onTable) {
  listener = onTable;
}

export function look() {
  return inTurn(() => get("table"));
}

export function start(request) {
  return inTurn(() => post("table/start", request));
}

/** One at a time, so that an older answer can't replace a newer one. */
function inTurn(request) {
  const done = queue.then(async () => listener(await gameOf((await request()).table)));
  queue = done.catch(() => {});
  return done;
}

async function gameOf(table) {
  if (!table) return null;
  if (table.kit && table.kit !== kit.key) kit = { ...(await get("table/kit")), key: table.kit };
  let refused;
  const send = (command, fields) => inTurn(() => post(`table/${command}`, { stamp: table.stamp, ...fields }));
  return {
    ...table,
    kit,
    send,
    refused: () => (refused ??= get("table/why-not").then((answer) => answer.refused)),
  };
}
