// What became of the game when the rules changed, or went wrong.

import { capital, counted, h, prose } from "../dom.js";
import { reasonList, seatName, spaced } from "./words.js";

const KEPT =
  "The rest is kept until the next move, in a save too, and comes back if the rules allow it again.";

const NOTICES = {
  replayed: ({ steps }) => [
    h(
      "p",
      steps ? `Replayed ${counted(steps, "step")} under the new rules.` : "Set up again under the new rules.",
    ),
  ],
  stopped: ({ number, steps, author, step, label, problem, reasons }, kit) => [
    h("p", h("b", `The replay stopped at step ${number} of ${steps}.`)),
    step
      ? h("p", `“${label ?? capital(spaced(step))}”`, " can't be played: ", prose(problem), ".")
      : h("p", `${seatName(author)}'s move can't be played any more.`),
    reasons?.length > 0 && reasonList(kit, reasons),
    h("p.quiet", KEPT),
  ],
  unplayable: ({ problem }) => [
    h("p", h("b", "This game can't be set up under the new rules.")),
    h("p", prose(problem)),
    h("p.quiet", "It comes back if the rules allow it again. Or start a new game."),
  ],
  fault: ({ problem, ...where }, kit) => [
    h("p", h("b", "The rules have a fault.")),
    reasonList(kit, [{ ...where, text: `${capital(problem)}.` }]),
  ],
};

export function notice({ notice, kit }) {
  return notice && h("div.notice", { class: notice.kind, role: "status" }, NOTICES[notice.kind](notice, kit));
}
