// Copies a gliss_result out of the module.
import { type CApi, SEVERITIES, STAGES } from "./c_api.js";
import type { Call, Pointer } from "./machine.js";
import type { ProgramReflection, Reflection, TextReflection } from "./reflection.js";
import type { Diagnostic, Linked, Messages, Module, Note, ReflectedModule, Stage, Translation } from "./types.js";

export type Reader<Output> = (call: Call<CApi>, result: Pointer) => Output;

/** The items of one of the C API's lists, each of which ends with a null pointer. */
function listOf(item: (index: number) => Pointer): Pointer[] {
  const items: Pointer[] = [];
  for (let next = item(0); next !== 0; next = item(items.length)) {
    items.push(next);
  }
  return items;
}

function readDiagnostics(call: Call<CApi>, result: Pointer): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  for (const at of listOf((index) => call.exports.gliss_result_diagnostic(result, index))) {
    const [level, message, file, line, column, endLine, endColumn, name] = call.words(at, 8);
    const note: Note = {
      message: call.string(message),
      file: call.string(file),
      line: line | 0,
      column,
      endLine: endLine | 0,
      endColumn,
    };
    const severity = SEVERITIES[level];
    if (severity === "note") {
      diagnostics.at(-1)?.notes.push(note);
    } else {
      diagnostics.push({ severity, name: call.string(name), ...note, notes: [] });
    }
  }
  return diagnostics;
}

export function readMessages(call: Call<CApi>, result: Pointer): Messages {
  const files = listOf((index) => call.exports.gliss_result_included_file(result, index));
  return {
    diagnostics: readDiagnostics(call, result),
    log: call.string(call.exports.gliss_result_log(result)),
    includedFiles: files.map((file) => call.string(file)),
  };
}

/** It has no words under `syntaxOnly`. */
export function readModule(call: Call<CApi>, result: Pointer): Module {
  const module = call.exports.gliss_result_module(result);
  const [words, count] = module === 0 ? [0, 0] : call.words(module, 2);
  return { words: call.words(words, count) };
}

export function readText(call: Call<CApi>, result: Pointer): { text: string } {
  return { text: call.string(call.exports.gliss_result_text(result)) };
}

export function readReflection(call: Call<CApi>, result: Pointer): { reflection: Reflection } {
  return { reflection: JSON.parse(readText(call, result).text) as Reflection };
}

export function readReflectedModule(call: Call<CApi>, result: Pointer): ReflectedModule {
  return { ...readModule(call, result), ...readReflection(call, result) };
}

export function readTranslation(call: Call<CApi>, result: Pointer): Translation {
  const [, , json] = call.words(call.exports.gliss_result_translation(result), 3);
  return { ...readText(call, result), reflection: JSON.parse(call.string(json)) as TextReflection };
}

function readLinked<Output>(call: Call<CApi>, result: Pointer, read: Reader<Output>, stageOf: Reader<number>): Linked<Output> {
  const parts = listOf((index) => call.exports.gliss_result_stage(result, index));
  const stages = parts.map((part) => ({ stage: STAGES[stageOf(call, part)] as Stage, ...read(call, part) }));
  const { text } = readText(call, result);
  return text === "" ? { stages } : { stages, program: JSON.parse(text) as ProgramReflection };
}

export function readLinkedModules(call: Call<CApi>, result: Pointer): Linked<ReflectedModule> {
  return readLinked(call, result, readReflectedModule, (_, part) => call.words(call.exports.gliss_result_module(part), 3)[2]);
}

export function readLinkedTexts(call: Call<CApi>, result: Pointer): Linked<Translation> {
  return readLinked(call, result, readTranslation, (_, part) => call.words(call.exports.gliss_result_translation(part), 1)[0]);
}

/** For a call that the module could not finish. */
export function messagesOfFailure(message: string): Messages {
  const nowhere = { file: "", line: 0, column: 0, endLine: 0, endColumn: 0 };
  return {
    diagnostics: [{ severity: "error", name: "out-of-memory", message, ...nowhere, notes: [] }],
    log: `error: ${message}\n`,
    includedFiles: [],
  };
}
