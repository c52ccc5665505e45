// Talks to the studio's server. A refusal is thrown as an Error in the server's words.

export function address(path, query = {}) {
  return `${path}?${new URLSearchParams(Object.entries(query).filter(([, value]) => value !== undefined))}`;
}

export async function get(path, query, signal) {
  return (await send(address(`/api/${path}`, query), { signal })).json();
}

export async function post(path, body = {}) {
  const request = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  return (await send(`/api/${path}`, request)).json();
}

export async function send(url, request) {
  const response = await fetch(url, request).catch(() => {
    throw new Error("The studio isn't running. Start it again in your terminal.");
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({ error: `The studio answered ${response.status}.` }));
  throw new Error(refusal.error);
}

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const visibilityChange = () =>
  new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));

/** Calls `onStatus` at first and after each save, and with null while the server is gone. */
export async function followStatus(onStatus) {
  let revision, waiting;
  // A hidden page lets go of its connection, since a browser allows a server only six.
  document.addEventListener("visibilitychange", () => waiting?.abort());
  for (;;) {
    if (document.hidden && revision) await visibilityChange();
    waiting = new AbortController();
    const status = await get("status", { after: revision }, waiting.signal).catch(() => null);
    if (!status && waiting.signal.aborted) continue;
    if (!status || status.revision !== revision) await onStatus(status);
    revision = status?.revision;
    if (!status) await pause(1000);
  }
}
