// The language server's queries, from the module that packaging/wasm/editor.cpp makes.
import editorModule from "../../../build-web/bin/editor.wasm?url";
import { type Call, Machine, type Pointer, type Runtime } from "../../../packaging/wasm/src/machine.js";
import { compileModuleAt } from "../../../packaging/wasm/src/read_file.web.js";
import type { Completions, Hover, Problem } from "../protocol.js";
import { DIALECTS, TARGETS, type Work } from "../work.js";
import { Offsets } from "./offsets.js";
import { optionsFor } from "./options.js";

interface EditorApi extends Runtime {
  editor_analyze(
    text: Pointer,
    size: number,
    stage: Pointer,
    dialect: number,
    target: number,
    version: Pointer,
    preamble: Pointer,
  ): Pointer;
  editor_complete(offset: number): Pointer;
  editor_hover(offset: number): Pointer;
}

function analyze(call: Call<EditorApi>, work: Work): Pointer {
  const options = optionsFor(work);
  return call.exports.editor_analyze(
    ...call.putText(work.source),
    call.putString(work.stage),
    Object.keys(DIALECTS).indexOf(options.dialect),
    Object.keys(TARGETS).indexOf(options.target),
    call.putString(options.defaultVersion ?? ""),
    call.putString(options.preamble ?? ""),
  );
}

export class Queries {
  private constructor(private readonly machine: Machine<EditorApi>) {}

  static async load(): Promise<Queries> {
    return new Queries(new Machine(await compileModuleAt(new URL(editorModule, import.meta.url))));
  }

  problems(work: Work): Problem[] {
    const offsets = new Offsets(work.source);
    const problems = this.machine.run((call) => JSON.parse(call.string(analyze(call, work))) as Problem[]);
    return problems.map((problem) => ({
      ...problem,
      range: offsets.fromBytes(problem.range),
      fixes: problem.fixes.map((fix) => ({ ...fix, range: offsets.fromBytes(fix.range) })),
    }));
  }

  complete(work: Work, offset: number): Completions {
    const offsets = new Offsets(work.source);
    const found = this.#ask(work, "editor_complete", offsets.toBytes(offset)) as Completions;
    return { ...found, word: offsets.fromBytes(found.word) };
  }

  hover(work: Work, offset: number): Hover | null {
    const offsets = new Offsets(work.source);
    const found = this.#ask(work, "editor_hover", offsets.toBytes(offset)) as Hover | null;
    return found && { ...found, word: offsets.fromBytes(found.word) };
  }

  #ask(work: Work, query: "editor_complete" | "editor_hover", offset: number): unknown {
    return this.machine.run((call): unknown => {
      analyze(call, work);
      return JSON.parse(call.string(call.exports[query](offset)));
    });
  }
}
