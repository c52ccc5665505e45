// A place in a file, as a link that opens it in the designer's own editor or spreadsheet.

import { post } from "./api.js";
import { closeDialog, form, openDialog, toast, toastError } from "./dialogs.js";
import { button, field, h, select } from "./dom.js";
import { preference } from "./memory.js";

const rooted = (path) =>
  encodeURIComponent(path)
    .replace(/%2F|%3A/g, decodeURIComponent)
    .replace(/^\/?/, "/");
const byFile = (scheme) => (spot) => `${scheme}://file${rooted(spot.path)}:${spot.line}:${spot.column}`;
const byQuery = (scheme) => (spot) =>
  `${scheme}://open?file=${encodeURIComponent(spot.path)}&line=${spot.line}`;
// Each registers its own kind of address with the computer.
const EDITORS = {
  vscode: { name: "Visual Studio Code", address: byFile("vscode") },
  vscodium: { name: "VSCodium", address: byFile("vscodium") },
  cursor: { name: "Cursor", address: byFile("cursor") },
  zed: { name: "Zed", address: byFile("zed") },
  pycharm: { name: "PyCharm, on a Mac", address: byQuery("pycharm") },
  other: { name: "Another: whichever opens the file when you double-click it" },
};
const editor = preference("editor");
let folders = {};

/** The folder of each pack, by the id that the engine's file names start with. */
export function knowFolders(build) {
  folders = build?.folders ?? folders;
}

/** `spot` has the file's `path`, the `line`, the `column`, and whether it `is_table`. */
export function placeLink(label, spot) {
  const onclick = (event) => {
    event.preventDefault();
    if (spot.is_table || editor.read()) openPlace(label, spot);
    else chooseEditor(() => openPlace(label, spot));
  };
  return h("a.place", { href: "#", title: "Open it in your editor", onclick }, label);
}

/** For a line that the engine cites. */
export function lineLink(file, line, label = `${file}:${line}`) {
  const [pack, ...below] = file.split("/");
  if (!Object.hasOwn(folders, pack)) return h("span", label);
  const path = [folders[pack], ...below].join("/");
  return placeLink(label, { path, line, column: 1, is_table: !/\.ya?ml$/i.test(file) });
}

function openPlace(label, spot) {
  const address = !spot.is_table && EDITORS[editor.read()]?.address;
  const change = button("Use another editor", () => chooseEditor(() => openPlace(label, spot)), {
    class: "link",
  });
  const tell = () => toast(`Opening ${label}. `, !spot.is_table && change);
  if (!address) return post("open", { path: spot.path }).then(tell, toastError);
  location.assign(address(spot));
  tell();
}

function chooseEditor(then) {
  const names = Object.entries(EDITORS).map(([id, { name }]) => [id, name]);
  const choice = field("Your editor", select(names, editor.read()));
  const open = () => {
    editor.write(choice.control.value);
    closeDialog();
    then();
  };
  openDialog("Which editor do you write in?", form(choice, "Open it", open));
}
