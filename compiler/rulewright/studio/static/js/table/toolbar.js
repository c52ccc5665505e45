// The table's commands, for its buttons and its keys.

import { openDialog, toastError } from "../dialogs.js";
import { button, checkbox, h } from "../dom.js";
import { download, openScenario, pickSave } from "./saving.js";
import { SETTINGS, setUpForm } from "./setup.js";
import { openPut } from "./staging.js";
import { openWhy, openWhyNot } from "./why.js";

const KEYS = [
  ["1, 2, 3", "The table, the cards, the reference"],
  ["P", "Show or hide the problems"],
  ["M", "Go to the moves"],
  ["Arrows, Enter", "Pick a move, or a place on the board"],
  ["R, F", "Turn or flip the shape. A right click turns it too"],
];

export function tools(game, build) {
  const isCovered = game.hand_over !== null;
  const isShown = Boolean(game.view);
  return [
    {
      label: "New game",
      key: "n",
      enabled: !isCovered,
      run: () => openDialog("Set up a game", setUpForm(build, game)),
    },
    { label: "Undo", key: "u", enabled: game.can_undo, run: () => game.send("undo").catch(toastError) },
    {
      label: "Why not?",
      key: "w",
      enabled: game.choices?.length > 0,
      run: () => openWhyNot(game),
      startsGroup: true,
    },
    { label: "Why?", key: "y", enabled: isShown, run: () => openWhy(game) },
    {
      label: "Put a card…",
      key: "c",
      enabled: isShown && game.kit.pieces.length > 0,
      run: () => openPut(game),
    },
    { label: "Save", enabled: !isCovered, run: () => download(build).catch(toastError), startsGroup: true },
    { label: "Load…", enabled: true, run: () => pickSave({ occupants: game.occupants, ...game.settings }) },
    { label: "Save as a scenario…", enabled: isShown, run: openScenario },
    {
      label: "Settings and keys",
      key: "?",
      enabled: isShown,
      run: () => openSettings(game, build),
      startsGroup: true,
    },
  ];
}

export function toolbar(game, build) {
  const tool = ({ label, key, enabled, run, startsGroup }) =>
    button(label, run, {
      disabled: !enabled,
      class: startsGroup && "apart",
      title: key && `Key: ${key.toUpperCase()}`,
      "data-key": label,
    });
  return [tools(game, build).map(tool), h("span.quiet.seed", { title: "Start a game with this seed to get the same deal." }, `Seed ${game.seed}`)];
}

function openSettings(game, build) {
  const setting = ([name, label]) =>
    checkbox(label, game.settings[name], (isOn) =>
      game.send("configure", { [name]: isOn }).catch(toastError),
    );
  const own = tools(game, build)
    .filter((tool) => tool.key)
    .map(({ key, label }) => [key.toUpperCase(), label]);
  const rows = [...KEYS, ...own].map(([keys, does]) => h("tr", h("th", h("kbd", keys)), h("td", does)));
  openDialog("Settings and keys", Object.entries(SETTINGS).map(setting), h("table.keys", rows));
}
