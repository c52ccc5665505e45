// The playtest table: lays out its parts, and keeps the bots playing.

import { announce, closeDialog, toast, toastError } from "../dialogs.js";
import { button, fill, h, keepingFocus, prose } from "../dom.js";
import { Aim } from "./aim.js";
import { ChartAim } from "./chart.js";
import { areas } from "./areas.js";
import { drawLog } from "./log.js";
import { heading, moves } from "./moves.js";
import { notice } from "./notice.js";
import { listen, look } from "./session.js";
import { setUpForm } from "./setup.js";
import { tools, toolbar } from "./toolbar.js";
import { seatColor, seatName } from "./words.js";
import { hideZoom } from "./zoom.js";

const BOT_PAUSE = 450; // milliseconds, to see what a bot has done

const bar = h("div.bar", { role: "toolbar", "aria-label": "Table" });
const felt = h("div.felt");
const decision = h("section.decision", { "aria-label": "Your move", tabindex: "-1", "data-home": true });
const logLines = h("ol", { tabindex: "0", "aria-label": "Log" });
const narrow = matchMedia("(max-width: 52rem)");
const log = h("details.log", { open: !narrow.matches }, h("summary", "Log"), logLines);
const playing = h("div.playing", felt, h("aside", decision, log));

let root, build, game, timer;
let isPaused = false;

narrow.addEventListener("change", () => (log.open = !narrow.matches));
log.addEventListener("toggle", () => logLines.scrollTo(0, logLines.scrollHeight));
listen((next) => {
  const wasCovered = isCovered();
  game = next;
  hideZoom();
  if (isCovered() && !wasCovered) {
    closeDialog();
    toast();
  }
  keepingFocus(root, draw, firstMove);
  // The keyboard must never be left on a button that lifts the cover.
  if (isCovered() || document.activeElement === document.body) firstMove()?.focus({ preventScroll: true });
  keepPlaying();
});

// The second half of a double click, and a key that is held down, were meant for the screen before.
let wasCoveredAtFirstClick = false;
addEventListener(
  "click",
  (event) => {
    if (event.detail <= 1) wasCoveredAtFirstClick = isCovered();
    else if (wasCoveredAtFirstClick !== isCovered()) swallow(event);
  },
  { capture: true },
);
addEventListener(
  "keydown",
  (event) => {
    if (event.repeat && ["Enter", " "].includes(event.key) && root?.contains(event.target)) swallow(event);
  },
  { capture: true },
);

function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

function isCovered() {
  return Boolean(game) && game.hand_over !== null;
}

export const table = {
  get keys() {
    if (!game) return {};
    const shortcuts = tools(game, build).filter((tool) => tool.key && tool.enabled);
    return {
      ...Object.fromEntries(shortcuts.map((tool) => [tool.key, tool.run])),
      r: () => game.aim?.turn(),
      f: () => game.aim?.flip(),
      m: () => firstMove()?.focus(),
    };
  },
  async refresh(element, next) {
    [root, build] = [element, next];
    if (build.playable) return look();
    game = null;
    const hint = "Add a phase called `game`, and it can be played here. Its cards print all the same.";
    fill(root, h("div.blank", h("h2", "No rules yet"), h("p", prose(hint))));
  },
};

function draw() {
  if (!game) return fill(root, h("div.welcome", h("div.sheet", h("h2", "Set up a game"), setUpForm(build))));
  fill(bar, toolbar(game, build));
  if (isCovered()) return fill(root, handOver());
  if (!game.view) return fill(root, bar, notice(game));
  game.play = (choice) => {
    toast(); // why another move was refused is beside the point now
    return game.send("move", { action: choice.action }).catch(toastError);
  };
  game.aim = ChartAim.of(game) ?? Aim.of(game);
  // Taking a part out of the page would lose how far it is scrolled.
  if (!playing.isConnected) fill(root, bar, playing);
  fill(felt, areas(game));
  fill(decision, notice(game), moves(game, botControl()));
  decision.style.setProperty("--seat", seatColor(game.view.current_player ?? game.view.seat));
  decision.scrollTo(0, 0);
  drawLog(logLines, game);
  const ownBoard = game.choices.length > 0 ? felt.querySelector(".mover .board") : null;
  (felt.querySelector(".board[tabindex], .offered") ?? ownBoard)?.scrollIntoView({ block: "nearest" });
  announce(heading(game));
}

function firstMove() {
  const places = [".hand-over", ".board[tabindex]", ".decision .moves button", ".decision", "form .primary"];
  return places.map((selector) => root.querySelector(selector)).find(Boolean);
}

function handOver() {
  const seat = game.hand_over;
  const sitDown = () => game.send("sit-down").catch(toastError);
  const stopAsking = () => game.send("configure", { hand_over: false }).catch(toastError);
  return h(
    "div.blank.hand-over",
    {
      tabindex: "-1",
      role: "group",
      "aria-label": `Pass to ${seatName(seat)}`,
      style: { "--seat": seatColor(seat) },
    },
    h("h2", `Pass to ${seatName(seat).toLowerCase()}`),
    h("p", "The table is covered, so that nobody sees another's secrets."),
    h(
      "p.buttons",
      button(`I am ${seatName(seat).toLowerCase()}`, sitDown, { class: "primary" }),
      game.can_undo && button("Undo", () => game.send("undo").catch(toastError)),
    ),
    button("I play all the seats: don't ask again", stopAsking, { class: "link" }),
  );
}

/** Bots wait after a replay that stopped, since their next move would replace the rest of the game. */
function isHalted() {
  return isPaused || ["stopped", "fault"].includes(game.notice?.kind);
}

function botControl() {
  const toggle = () => {
    isPaused = !isHalted();
    (isPaused ? look() : game.send("play-on")).catch(toastError);
  };
  return button(isHalted() ? "Go on" : "Pause", toggle, { "data-key": "pause" });
}

function keepPlaying() {
  clearTimeout(timer);
  if (!game?.waiting || isHalted()) return;
  timer = setTimeout(() => root.hidden || game?.send("play-on").catch(toastError), BOT_PAUSE);
}
