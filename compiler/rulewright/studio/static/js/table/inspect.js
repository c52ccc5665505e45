// What a click on a piece does: the move, if there is just one, or else a closer look.

import { openBalance } from "../balance.js";
import { closeDialog, openDialog, toastError } from "../dialogs.js";
import { button, h } from "../dom.js";
import { numbersOf, refusalList } from "./why.js";
import { pieceInFull, pieceName, priceTag } from "./words.js";

/** The legal moves that choose this piece. `place` has its zone, its seat, and its or its carrier's cells. */
export function choicesFor(game, piece, place) {
  return game.choices.filter(
    (choice) =>
      choice.design === piece.design &&
      choice.zone === place.zone &&
      (choice.seat ?? null) === place.seat &&
      choice.spot === piece.spot &&
      `${choice.cells}` === `${place.cells}` &&
      piece.design,
  );
}

/** A card that could have been played but can only be discarded is not thrown away by one click. */
export async function touch(game, piece, place) {
  const choices = choicesFor(game, piece, place);
  if (choices.length === 1 && !choices[0].verb) return game.play(choices[0]);
  const all = await game.refused().catch((error) => (toastError(error), []));
  const refused = all.filter((move) => isAbout(move, piece, place));
  if (choices.length === 1 && !refused.length) return game.play(choices[0]);
  const { kit, faces } = game;
  const [name, inFull] = [pieceName(kit, piece), pieceInFull(kit, piece)];
  const face = faces[piece.design];
  const picture = face && h("img", { src: face.picture, alt: face.text });
  const about = h(
    "div",
    inFull !== name && h("p", inFull),
    face?.text && kit.designs[piece.design].family !== "card" && h("p", face.text),
    choiceButtons(game, choices),
    refused.length > 0 && [h("h3", "Why not?"), refusalList(kit, refused)],
    numbersOf(game, piece),
    kit.designs[piece.design]?.can_be_judged &&
      h("p.buttons", button("Is it balanced?", () => openBalance({ id: piece.design, name }))),
  );
  openDialog(name, h("div.closer", picture, about));
}

/** A move's name is its verb, if it has one, then the design, and then where it lies. */
function isAbout({ name }, piece, place) {
  const [cell, spot] = [/ at (\S+)/, / spot (\d+)(?!.* spot )/].map((pattern) => name.match(pattern)?.[1]);
  const isThere = (!cell || cell === place.cells?.[0]) && (!spot || Number(spot) === piece.spot);
  return isThere && name.split(" ").slice(0, 2).includes(piece.design);
}

export function chooseAmong(game, choices) {
  openDialog("Which move?", choiceButtons(game, choices));
}

function choiceButtons(game, choices) {
  const play = (choice) => {
    closeDialog();
    game.play(choice);
  };
  return h(
    "div.choices",
    choices.map((choice) => button([choice.label, priceTag([choice])], () => play(choice), { class: "offered" })),
  );
}
