// Puts the extension and its libraries into one file, with their licences beside it.

const { buildSync } = require("esbuild");
const { copyFileSync, readdirSync, readFileSync, writeFileSync } = require("node:fs");

const { metafile } = buildSync({
  entryPoints: ["extension.js"],
  outfile: "dist/extension.js",
  bundle: true,
  platform: "node",
  external: ["vscode"],
  metafile: true,
});

const folders = Object.keys(metafile.inputs).map((file) => file.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0]);
const licences = [...new Set(folders.filter(Boolean))].map((folder) => {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return `${folder.split("node_modules/").pop()}\n\n${readFileSync(`${folder}/${file}`, "utf8")}`;
});
writeFileSync("dist/THIRD-PARTY.txt", licences.join("\n\n"));
copyFileSync("../../LICENSE", "LICENSE");
