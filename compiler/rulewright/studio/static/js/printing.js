// Every sheet of the pack as a file to download, with the options of `rulewright sheets`.

import { post } from "./api.js";
import { form, openDialog } from "./dialogs.js";
import { checkbox, field, fill, h, select } from "./dom.js";
import { editionQuery, language, languageName, modulesInWords } from "./edition.js";
import { memoryOf } from "./memory.js";
import { isStale, problem } from "./problems.js";

const USUAL = { paper: "a4", layout: "grid", backs: true, cut_marks: true };
const PAPERS = [
  ["a4", "A4"],
  ["letter", "Letter"],
  ["a3", "A3"],
  ["legal", "Legal"],
  ["tabloid", "Tabloid"],
];
const LAYOUTS = [
  ["grid", "A grid, with the backs on the other side"],
  ["fold", "Fronts beside backs, to fold and glue"],
  ["single", "One to a page, for a print shop"],
];
const SWITCHES = {
  backs: "Backs",
  cut_marks: "Cut marks",
  low_ink: "Low ink",
  one_each: "One copy of each",
  draft: "Draft: print faulty cards too, flagged",
};

/** `shown` is what the page has picked out, if anything: its `name`, and a `search` or the ids to print `only`. */
export function openPrint(build, shown) {
  const memory = memoryOf(build, "print");
  const options = { ...USUAL, ...memory.read() };
  const results = h("div.results", { role: "status" });
  const selections = [shown, { name: "Everything, with the rules" }, ownPart(build)].filter(Boolean);
  const what = select(selections.map(({ name }, n) => [n, name]));
  const make = async () => {
    const { only, search } = selections[what.value];
    const request = { ...options, ...editionQuery(build), only, search, reference: !only && !search };
    fill(results, h("p.quiet", "Typesetting…"), h("progress"));
    const made = await post("print", { ...request, paper: options.own_paper || options.paper }).finally(() =>
      fill(results),
    );
    fill(results, outcome(made));
    results.scrollIntoView({ block: "nearest" });
  };
  // The files would no longer be what the form says.
  const oninput = () => fill(results);
  const fields = h("div.print-options", { oninput, onchange: () => memory.write(options) }, [
    h("p.quiet", `${modulesInWords(build)}, in ${languageName(language(build))}, as in Cards and Reference.`),
    isStale() && h("p.switch-news", "Your last save has errors, so this prints the build before it."),
    field("What", what),
    optionFields(options),
  ]);
  openDialog("Print", form(fields, "Make the PDFs", make), results);
}

function ownPart({ expansion, expansion_id }) {
  return expansion && { name: `Only what ${expansion} adds or changes`, only: [expansion_id] };
}

function optionFields(options) {
  const bound = (label, name, control, read = String) => {
    control.addEventListener(
      "input",
      () => (options[name] = control.value ? read(control.value) : undefined),
    );
    return field(label, control);
  };
  const choice = (label, name, choices) => bound(label, name, select(choices, options[name]));
  const text = (label, name, placeholder) =>
    bound(label, name, h("input", { value: options[name], placeholder }));
  const number = (label, name, placeholder) =>
    bound(
      label,
      name,
      h("input", { type: "number", step: "any", value: options[name], placeholder }),
      Number,
    );
  const tick = ([name, label]) => checkbox(label, options[name], (isOn) => (options[name] = isOn));
  const rare = ["own_paper", "size", "bleed", "backs_right", "backs_down", "png", "changed_since"];
  return [
    h("div.fields", choice("Paper", "paper", PAPERS), choice("Layout", "layout", LAYOUTS)),
    h("div.fields", Object.entries(SWITCHES).map(tick)),
    h(
      "details",
      { open: rare.some((name) => options[name] !== undefined) },
      h("summary", "More options"),
      h(
        "div.fields",
        text("Other paper, in mm", "own_paper", "320x450"),
        text("Card size", "size", "poker, tarot, 59x91…"),
        number("Bleed, in mm", "bleed", "as in theme"),
        number("Move backs right, mm", "backs_right", "0"),
        number("Move backs down, mm", "backs_down", "0"),
        number("PNG pictures too, at dpi", "png", "none"),
        text("Only what changed since, with errata", "changed_since", "a snapshot or a git revision"),
      ),
    ),
  ];
}

function outcome({ files, problems }) {
  const link = ({ name, size, address }) =>
    h(
      "li",
      h("a", { href: address, download: name }, name),
      h("small.quiet", ` ${Math.ceil(size / 1000)} kB`),
    );
  const nothing = problems.errors ? "Nothing was printed, because of this:" : "There is nothing to print.";
  return [
    files.length ? [h("h3", "Ready to download"), h("ul.files", files.map(link))] : h("p", nothing),
    problems.shown.map(problem),
  ];
}
