// The form that starts a game: players, bots, seed, modules and options.

import { closeDialog, form } from "../dialogs.js";
import { button, capital, checkbox, field, fill, h, keepingFocus, select } from "../dom.js";
import { language } from "../edition.js";
import { memoryOf } from "../memory.js";
import { moduleSwitches, switchable, switched } from "../switches.js";
import { pickSave } from "./saving.js";
import { start } from "./session.js";
import { seatColor, seatName, spaced } from "./words.js";

export const SETTINGS = {
  hand_over: "Cover the table between people, if the game has secrets",
  ask_always: "Ask even when there is only one move",
};
const OCCUPANTS = [
  ["person", "Person"],
  ["random", "Random bot"],
  ["greedy", "Greedy bot"],
  ["mcts", "Searching bot (slow)"],
];
let draft; // what has been filled in, which outlives a save of the pack

export function setUpForm(build, game) {
  const memory = memoryOf(build, "set-up");
  draft = fitted(draft ?? memory.read() ?? firstDraft(build, game), build);
  const body = h("div.set-up", { onchange: () => memory.write(draft) });
  const change = (parts, news) => {
    Object.assign(draft, parts);
    keepingFocus(body, () => fill(body, sections(build, change, news)));
  };
  change({});
  const begin = async () => {
    await start({ ...seating(), setup: setupOf(build), seed: draft.seed === "" ? null : Number(draft.seed) });
    closeDialog();
  };
  return form(
    body,
    "Start",
    begin,
    button("Load a saved game…", () => pickSave(seating())),
  );
}

function firstDraft(build, game) {
  const { modules, options, seats, players } = game?.setup ?? build.setup;
  const seated = Object.values(seats).flat();
  return {
    players: players ?? Math.max(2, ...Object.keys(seats).map((seat) => Number(seat) + 1)),
    occupants: game?.occupants ?? ["person"],
    settings: game?.settings ?? { hand_over: true, ask_always: false },
    modules: modules.filter((id) => !seated.includes(id)),
    options: { ...options },
    seats: { ...seats },
    seed: "",
  };
}

function fitted(old, build) {
  const seats = Object.entries(old.seats).map(([seat, ids]) => [
    seat,
    ids.filter((id) => build.modules[id]?.per_player),
  ]);
  return {
    ...old,
    players: Math.min(Math.max(old.players, build.min_players), build.max_players),
    modules: switchable(build.modules, old.modules),
    seats: Object.fromEntries(seats),
  };
}

const seatNumbers = () => [...Array(draft.players).keys()];
const occupant = (seat) => draft.occupants[seat] ?? "random";
const seating = () => ({ occupants: seatNumbers().map(occupant), ...draft.settings });

/** With those of the seats, what they need, and those that switch themselves on. */
function modulesOn({ modules }) {
  const seated = seatNumbers().flatMap((seat) => draft.seats[seat] ?? []);
  const needed = seated.flatMap((id) => [id, ...modules[id].comes_with]);
  const on = [...draft.modules, ...needed.flatMap((id) => switched(modules, [], id, true))];
  for (const [id, { comes_with }] of Object.entries(modules)) {
    if (comes_with.length && comes_with.every((other) => on.includes(other))) on.push(id);
  }
  return on;
}

/** The options that the modules call for and leave open. */
function openOptions(build) {
  const on = modulesOn(build);
  const isFixed = (id) => on.some((module) => Object.hasOwn(build.modules[module].fixes, id));
  return Object.entries(build.options).filter(
    ([id, { needs }]) => needs.every((m) => on.includes(m)) && !isFixed(id),
  );
}

function setupOf(build) {
  const given = openOptions(build).filter(([id]) => Object.hasOwn(draft.options, id));
  return {
    players: draft.players,
    modules: modulesOn(build),
    options: Object.fromEntries(given.map(([id]) => [id, draft.options[id]])),
    seats: Object.fromEntries(seatNumbers().map((seat) => [seat, draft.seats[seat] ?? []])),
  };
}

function sections(build, change, news) {
  const counts = Array.from(
    { length: build.max_players - build.min_players + 1 },
    (_, n) => build.min_players + n,
  );
  const players = select(
    counts.map((n) => [n, `${n}`]),
    draft.players,
    {
      "data-key": "players",
      onchange: () => change({ players: Number(players.value) }),
    },
  );
  const seed = h("input", {
    type: "number",
    min: 0,
    max: 10 ** 15,
    value: draft.seed,
    placeholder: "any",
    title: "The same number deals the same game again.",
    oninput: () => (draft.seed = seed.value),
  });
  const shared = Object.keys(build.modules).filter(
    (id) => !build.modules[id].per_player || draft.modules.includes(id),
  );
  const options = openOptions(build).map(([id, option]) => optionField(id, option));
  const setting = ([name, label]) =>
    checkbox(label, draft.settings[name], (isOn) => (draft.settings = { ...draft.settings, [name]: isOn }));
  return [
    h("div.fields", field("Players", players), field("Seed", seed)),
    h(
      "div.seating",
      seatNumbers().map((seat) => seatRow(build, seat, change)),
    ),
    shared.length > 0 && [
      h("h3", "Modules"),
      moduleSwitches(build.modules, shared, draft.modules, {
        lang: language(build),
        news,
        onSwitch: (modules, news) => change({ modules }, news),
      }),
    ],
    options.length > 0 && [h("h3", "Options"), h("div.fields", options)],
    h("div.settings", Object.entries(SETTINGS).map(setting)),
  ];
}

/** A seat may have one module of each group. */
function seatRow(build, seat, change) {
  const who = select(OCCUPANTS, occupant(seat), {
    "aria-label": seatName(seat),
    onchange: () => (draft.occupants = seatNumbers().map((n) => (n === seat ? who.value : occupant(n)))),
  });
  const own = draft.seats[seat] ?? [];
  const personal = Object.keys(build.modules).filter((id) => build.modules[id].per_player);
  const groups = Map.groupBy(personal, (id) => build.modules[id].group || id);
  const picker = ([group, ids]) =>
    select(
      [["", `No ${spaced(group)}`], ...ids.map((id) => [id, build.modules[id].names[language(build)]])],
      ids.find((id) => own.includes(id)),
      {
        "aria-label": `${capital(spaced(group))} of ${seatName(seat).toLowerCase()}`,
        "data-key": `${group} ${seat}`,
        onchange: ({ target }) => {
          const kept = own.filter((id) => !ids.includes(id));
          change({ seats: { ...draft.seats, [seat]: target.value ? [...kept, target.value] : kept } });
        },
      },
    );
  return h(
    "p",
    h("b", h("i.dot", { style: { "--color": seatColor(seat) } }), seatName(seat)),
    who,
    [...groups].map(picker),
  );
}

function optionField(id, { name, text, type, choices, min, max, default: usual }) {
  const value = Object.hasOwn(draft.options, id) ? draft.options[id] : usual;
  const set = (chosen) => (draft.options[id] = chosen);
  if (type === "truth") return checkbox(name, value, set, { title: text });
  if (type === "number") {
    const oninput = ({ target }) => set(Number(target.value));
    return field(name, h("input", { type: "number", required: true, value, min, max, title: text, oninput }));
  }
  return field(
    name,
    select(Object.entries(choices), value, { title: text, onchange: ({ target }) => set(target.value) }),
  );
}
