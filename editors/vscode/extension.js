// Starts `rulewright lsp`, which does all the work, and starts it again when its settings change.

const { commands, window, workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");
const { execFile } = require("node:child_process");
const { promisify } = require("node:util");

let client;
let pending = Promise.resolve(); // so that two restarts never overlap

async function start() {
  const settings = workspace.getConfiguration("rulewright");
  const [command, ...args] = [...settings.get("command"), "lsp"];
  const rules = settings.get("rules");
  if (rules) {
    args.push("--rules", rules);
  }
  const options = { cwd: workspace.workspaceFolders?.[0].uri.fsPath };
  try {
    // The client would only say that the server stopped. With no input, a sound one ends quietly.
    const trial = promisify(execFile)(command, args, options);
    trial.child.stdin.end();
    await trial;
  } catch (failure) {
    explainFailure(command, failure);
    return;
  }
  const documentSelector = [{ scheme: "file", pattern: "**/*.{yaml,yml,csv,tsv}" }];
  client = new LanguageClient("rulewright", "Rulewright", { command, args, options }, { documentSelector });
  await client.start();
}

async function explainFailure(command, failure) {
  let message = `Rulewright didn't start. ${failure.stderr?.trim() || failure.message}`;
  if (failure.code === "ENOENT") {
    message = `There is no program called "${command}". Install Rulewright, or say in the settings how to run it.`;
  }
  if (await window.showErrorMessage(message, "Open settings")) {
    commands.executeCommand("workbench.action.openSettings", "rulewright.command");
  }
}

async function stop() {
  const running = client;
  client = undefined;
  await running?.dispose();
}

function restart() {
  pending = pending.then(stop, stop).then(start, start);
  return pending;
}

function activate(context) {
  context.subscriptions.push(
    commands.registerCommand("rulewright.restart", restart),
    workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("rulewright") && restart()),
  );
  return restart();
}

module.exports = { activate, deactivate: stop };
