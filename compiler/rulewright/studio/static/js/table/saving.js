// Saved games, and scenarios made from the game on the table.

import { post } from "../api.js";
import { closeDialog, form, openDialog, toast, toastError } from "../dialogs.js";
import { field, h, prose } from "../dom.js";
import { start } from "./session.js";

export async function download(build) {
  const { save } = await post("table/save");
  const href = URL.createObjectURL(new Blob([save], { type: "application/json" }));
  h("a", { href, download: `${build.game}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** `seating` says who plays each seat if the save doesn't, as one from `rulewright play`. */
export function pickSave(seating) {
  const input = h("input", { type: "file", accept: ".json,application/json" });
  const load = async () => {
    await start({ ...seating, seats_as_saved: true, save: await input.files[0].text() });
    closeDialog();
  };
  input.addEventListener("change", () => load().catch((error) => (closeDialog(), toastError(error))));
  input.click();
}

export function openScenario() {
  const name = h("input", { required: true, placeholder: "a castle pays for itself" });
  const text = h("input");
  const write = async () => {
    const { path } = await post("table/scenario", { name: name.value, text: text.value });
    closeDialog();
    toast(prose(`Wrote \`${path}\`. \`rulewright test\` runs it.`));
  };
  const about = h("p.quiet", "It replays this game, and expects the counters to stand as they do now.");
  openDialog(
    "Save as a scenario",
    form([about, field("Name", name), field("What it shows (optional)", text)], "Write the file", write),
  );
}
