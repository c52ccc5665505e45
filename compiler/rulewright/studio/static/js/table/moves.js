// What is being asked, and every legal answer as a button.

import { button, capital, fill, h, hasWords, keepingFocus } from "../dom.js";
import { emblem, shapeIcon } from "./pieces.js";
import { openWhy } from "./why.js";
import { inWords, priceTag, ruleName, seatColor, seatName, spaced } from "./words.js";
import { zoomable } from "./zoom.js";

const MOST_LISTED = 60;

export function heading({ view, occupants, result }) {
  if (view.winners) return result;
  const mover = seatName(view.current_player);
  return occupants[view.current_player] === "person" && view.decision
    ? view.decision.prompt
    : `${mover} is playing`;
}

export function moves(game, botControl) {
  const { view, kit } = game;
  if (view.winners) {
    const cause = view.cause && h("p", `Decided by: ${ruleName(kit, view.cause)}`);
    return [h("p.phase", "The game is over"), h("h2", heading(game)), cause, scores(game)];
  }
  const phase = kit.rules[view.phase];
  const onBoard = game.choices.filter((choice) => game.aim?.has(choice));
  const others = game.choices.filter((choice) => !game.aim?.has(choice));
  return [
    h("p.phase", seatName(view.current_player), phase && ` · ${phase.name}`),
    h("h2", heading(game)),
    view.decision?.secret && h("p.quiet", "The others don't see what you choose."),
    soFar(game),
    occasion(game),
    game.aim && aiming(game.aim, game),
    game.waiting ? h("p.buttons", botControl) : list(game, others),
    onBoard.length > 0 &&
      h("details", h("summary", `The ${onBoard.length} legal places, as a list`), list(game, onBoard)),
    phase?.text && h("p.rule", phase.text),
  ];
}

function scores(game) {
  const { scores, winners } = game.view;
  const row = (score, seat) =>
    h(
      "tr",
      { class: winners.includes(seat) && "winner" },
      h("th", h("i.dot", { style: { "--color": seatColor(seat) } }), seatName(seat)),
      h("td", score),
      h(
        "th.why",
        button("Why?", () => openWhy(game, "score", { seat }), {
          class: "link",
          "data-key": `score ${seat}`,
        }),
      ),
    );
  return h("table.scores", { "aria-label": "Scores" }, scores.map(row));
}

function soFar({ view, kit, chosen_players }) {
  const told = ([name, value]) => {
    const type = chosen_players.includes(name) ? "player" : "";
    const [label, words] = [capital(spaced(name)), inWords(kit, value, type)];
    const where = value?.cells ? ` at ${value.cells[0]}` : value?.spot ? `, spot ${value.spot}` : "";
    return (label === words ? words : `${label}: ${words}`) + where;
  };
  const chosen = Object.entries(view.decision?.about ?? {}).map(told);
  return chosen.length > 0 && h("p.quiet", chosen.join(" · "));
}

/** A question such as "Choose one" means little without the card that asks it. */
function occasion({ occasion, faces, kit }) {
  const face = faces[occasion?.design];
  if (!face?.text) return null;
  const { name } = kit.designs[occasion.design];
  return zoomable(h("p.occasion", h("b", name), ": ", face.text), face, name);
}

function aiming(aim, game) {
  const isNamed = Object.keys(game.view.decision.about).length > 0;
  const element = h("div.aiming");
  const price = h("p.price-here");
  aim.onAim = (choices) => fill(price, priceTag(choices) && ["Here it costs", priceTag(choices)]);
  const draw = () =>
    fill(
      element,
      !isNamed && aim.design && h("p.quiet", aim.design.name),
      (aim.cells.length > 1 || aim.shapes.size > 1) && [
        shapeIcon(aim.cells, aim.color),
        button(["Turn ", h("kbd", "R")], () => aim.turn(), { disabled: !aim.turned, "data-key": "turn" }),
        button(["Flip ", h("kbd", "F")], () => aim.flip(), { disabled: !aim.flipped, "data-key": "flip" }),
      ],
      h("p.quiet.how", aim.how ?? "Click a lit cell, or use the arrow keys and Enter."),
      price,
    );
  aim.onTurn = () => keepingFocus(element, draw);
  return draw();
}

/** A long list gets a filter. */
function list(game, choices) {
  const buttons = h("div.moves", { onkeydown: stepWithArrows });
  const draw = (typed) => {
    const found = choices.filter((choice) => hasWords(`${choice.label} ${choice.name}`, typed));
    const rest = found.length - MOST_LISTED;
    return fill(
      buttons,
      grouped(game, found.slice(0, MOST_LISTED)),
      rest > 0 && h("p.quiet", `And ${rest} more.`),
    );
  };
  const filter = {
    type: "search",
    placeholder: "Find a move",
    "aria-label": "Find a move",
    oninput: (e) => draw(e.target.value),
  };
  return choices.length > 0 && [choices.length > MOST_LISTED && h("input", filter), draw("")];
}

/** Several moves of one action stand under its name, and leave that out of their own. */
function grouped(game, choices) {
  const byVerb = Map.groupBy(choices, (choice) => (choice.name === "pass" ? "pass" : choice.verb));
  for (const own of byVerb.values()) {
    if (own.every((choice) => choice.spot && !choice.cells)) own.sort((a, b) => a.spot - b.spot); // as they lie
  }
  const groups = [...byVerb].sort(([a], [b]) => (a === "pass") - (b === "pass"));
  return groups.map(([verb, own]) => {
    const title = verb && ruleName(game.kit, verb);
    const isTitled = title && own.every(({ label }) => label.startsWith(title) && label !== title);
    if (!isTitled)
      return h(
        "div.verb",
        { class: own.length === 1 && "single" },
        own.map((c) => moveButton(game, c, c.label)),
      );
    const rest = (label) => label.slice(title.length).replace(/^:? */, "");
    return h(
      "div.verb",
      h("h3", { title: game.kit.rules[verb]?.text }, title),
      own.map((c) => moveButton(game, c, rest(c.label))),
    );
  });
}

function moveButton(game, choice, label) {
  const design = game.kit.designs[choice.design];
  const element = button([design && emblem(design), label, priceTag([choice])], () => game.play(choice), {
    "aria-label": choice.label,
    "aria-description": choice.price,
  });
  if (game.aim?.has(choice)) {
    for (const name of ["pointerenter", "focus"])
      element.addEventListener(name, () => game.aim.preview(choice));
  }
  const face = game.faces[choice.design];
  return design ? zoomable(element, face, (design.family !== "card" && face.text) || design.name) : element;
}

function stepWithArrows(event) {
  const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  buttons.at((buttons.indexOf(event.target) + step) % buttons.length).focus();
}
