#!/usr/bin/env node
// `npx gliss`: the native command's own code, compiled for Node's files.
import { createRequire } from "node:module";
import { isatty } from "node:tty";
import { fileURLToPath } from "node:url";

interface Emscripten {
  ENV: Record<string, string | undefined>;
  FS: { getStream(descriptor: number): { tty: boolean } };
}

type Start = (settings: {
  arguments: string[];
  thisProgram: string;
  preRun(module: Emscripten): void;
  onRuntimeInitialized(this: Emscripten): void;
}) => Promise<unknown>;

function setEnvironment({ ENV }: Emscripten): void {
  // `--update` rebuilds when this file changes.
  const module = fileURLToPath(new URL("./command.wasm", import.meta.url));
  Object.assign(ENV, process.env, { GLISS_COMMAND_MODULE: module });
}

// Emscripten takes every standard stream for a terminal, which would put colours in logs.
function findTerminals(this: Emscripten): void {
  for (const descriptor of [0, 1, 2]) {
    this.FS.getStream(descriptor).tty = isatty(descriptor);
  }
}

function fail(message: string): void {
  console.error(`gliss: error: ${message}`);
  process.exitCode = 1;
}

const start = createRequire(import.meta.url)("./command.cjs") as Start;
const words = process.argv.slice(2);
try {
  if (words[0] === "lsp") {
    fail("the language server needs threads, so only the native gliss has it");
  } else {
    await start({ arguments: words, thisProgram: "gliss", preRun: setEnvironment, onRuntimeInitialized: findTerminals });
  }
} catch (error) {
  if (!(error instanceof RangeError || error instanceof WebAssembly.RuntimeError)) {
    throw error;
  }
  fail(`too large or too deeply nested for WebAssembly: ${error.message}`);
}
