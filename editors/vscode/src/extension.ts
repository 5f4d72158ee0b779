// Runs `gliss lsp` for the window's GLSL files. All that is known of the language is in the server.
import { execFile } from "node:child_process";
import { promisify } from "node:util";

import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

import { findCommand } from "./find_command";

const pathSetting = "gliss.path";

let client: LanguageClient | undefined;
// Starts and stops wait for one another, so that quick changes of the setting leave one server.
let lastChange = Promise.resolve();

// An older gliss would exit at once, and the client would only report that it keeps crashing.
async function requireLanguageServer(command: string): Promise<void> {
  const help = await promisify(execFile)(command, ["--help"], { timeout: 10_000 });
  if (!/\blsp\b/.test(help.stdout)) {
    throw new Error(`'${command}' has no language server. Set '${pathSetting}' to a newer gliss.`);
  }
}

async function start(log: vscode.LogOutputChannel): Promise<void> {
  const { workspace } = vscode;
  const command = findCommand(workspace.getConfiguration().get(pathSetting, ""), {
    searchPath: process.env.PATH ?? "",
    trustedFolder: workspace.isTrusted ? workspace.workspaceFolders?.[0]?.uri.fsPath : undefined,
  });
  await requireLanguageServer(command);
  log.info(`Starting ${command} lsp`);
  client = new LanguageClient(
    "gliss",
    "gliss",
    { command, args: ["lsp"] },
    {
      documentSelector: ["file", "untitled"].map((scheme) => ({ scheme, language: "glsl" })),
      outputChannel: log,
    },
  );
  await client.start();
}

async function stop(): Promise<void> {
  const stopping = client;
  client = undefined;
  // A server that has died or hangs cannot stop in good order, and that is when people restart it.
  await stopping?.dispose().catch(() => undefined);
}

async function showFailure(error: unknown): Promise<void> {
  const message = error instanceof Error ? error.message : String(error);
  if (await vscode.window.showErrorMessage(`gliss: ${message}`, "Open Setting")) {
    await vscode.commands.executeCommand("workbench.action.openSettings", pathSetting);
  }
}

export function activate(context: vscode.ExtensionContext): Promise<void> {
  const log = vscode.window.createOutputChannel("gliss", { log: true });
  const restart = (): Promise<void> => {
    lastChange = lastChange
      .then(stop)
      .then(() => start(log))
      // The message stays until it is dismissed, so the next restart must not wait for it.
      .catch((error: unknown) => void showFailure(error));
    return lastChange;
  };
  context.subscriptions.push(
    log,
    vscode.commands.registerCommand("gliss.restart", restart),
    vscode.workspace.onDidGrantWorkspaceTrust(restart),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration(pathSetting)) {
        void restart();
      }
    }),
  );
  return restart();
}

export function deactivate(): Promise<void> {
  return lastChange.then(stop);
}
