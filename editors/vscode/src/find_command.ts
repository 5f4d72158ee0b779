// Turns the setting `gliss.path` into the file to run.
//
// The search is done here because the system's also looks in the working folder: always on Windows,
// and elsewhere if PATH has a relative entry. A checkout could then bring its own "gliss".
import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import * as path from "node:path";

export interface Surroundings {
  /** The value of PATH. */
  searchPath: string;
  /** Where a relative path starts. Absent if there is no workspace, or it is not trusted. */
  trustedFolder?: string;
}

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

function findProgram(candidates: string[]): string | undefined {
  const suffixes = process.platform === "win32" ? [".exe", ""] : [""];
  return candidates.flatMap((file) => suffixes.map((suffix) => file + suffix)).find(isProgram);
}

/** Gives an absolute path, or throws an error whose message is for the user. */
export function findCommand(setting: string, { searchPath, trustedFolder }: Surroundings): string {
  const command = (setting.trim() || "gliss")
    .replace(/^~(?=[\\/])/, () => homedir())
    .replace(/^\$\{workspaceFolder\}/, ".");

  if (path.basename(command) === command) {
    const folders = searchPath.split(path.delimiter).filter((folder) => path.isAbsolute(folder));
    const found = findProgram(folders.map((folder) => path.join(folder, command)));
    if (found === undefined) {
      throw new Error(`There is no '${command}' in PATH. Install gliss, or set 'gliss.path' to it.`);
    }
    return found;
  }

  if (!path.isAbsolute(command) && trustedFolder === undefined) {
    throw new Error(`'gliss.path' is the relative path '${setting}', which needs a trusted workspace.`);
  }
  const file = path.resolve(trustedFolder ?? "", command);
  const found = findProgram([file]);
  if (found === undefined) {
    throw new Error(`'gliss.path' names '${file}', but there is no such program.`);
  }
  return found;
}
