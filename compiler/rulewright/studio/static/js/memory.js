// What the page remembers through a reload.

/** For this tab, and for this pack as the command line set it up: the next studio may have another. */
export function memoryOf(build, name) {
  return stored(sessionStorage, JSON.stringify([build.game, build.expansion, build.setup, name]));
}

/** For every pack that is opened at this address. */
export function preference(name) {
  return stored(localStorage, name);
}

function stored(storage, key) {
  return {
    read: () => JSON.parse(storage.getItem(key)),
    write: (value) => storage.setItem(key, JSON.stringify(value)),
  };
}
