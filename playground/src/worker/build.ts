// Everything that the page shows of a shader, but for its picture.
import type { Gliss, Options, Source, Stage, TextLanguage } from "gliss";

import type { Build, Output } from "../protocol.js";
import type { Work } from "../work.js";
import { Offsets } from "./offsets.js";
import { optionsFor } from "./options.js";
import type { Queries } from "./queries.js";

export function sourceOf(work: Work): Source {
  return { name: `shader.${work.stage}`, text: work.source, stage: work.stage };
}

/** The oldest version that can say what the shader does, and failing that the newest. */
function esslVersions(stage: Stage): TextLanguage[] {
  return stage === "vert" || stage === "frag" ? ["essl300", "essl310", "essl320"] : ["essl310", "essl320"];
}

function translate(gliss: Gliss, source: Source, options: Options, languages: TextLanguage[]): Output {
  let log = "";
  for (const language of languages) {
    const result = gliss.translate(source, { ...options, language });
    if (result.succeeded) {
      return { text: result.text, file: result.text };
    }
    log = result.log;
  }
  return { text: log };
}

export function build(gliss: Gliss, queries: Queries, work: Work): Build {
  const source = sourceOf(work);
  const options = optionsFor(work);
  const start = performance.now();
  const compiled = gliss.compile(source, options);
  const milliseconds = performance.now() - start;

  const problems = queries.problems(work);
  const reflected = compiled.succeeded ? gliss.reflect(source, options) : compiled;
  if (!reflected.succeeded) {
    // Such as a missing `main`, which is no fault of a file by itself.
    if (!problems.some((problem) => problem.isError)) {
      const offsets = new Offsets(work.source);
      for (const error of reflected.diagnostics.filter(({ severity }) => severity === "error")) {
        const range = error.file === source.name ? offsets.fromLines(error) : { from: 0, to: 0 };
        problems.push({ range, isError: true, name: error.name, message: error.message, fixes: [] });
      }
    }
    return { problems, milliseconds };
  }

  const assembly = gliss.disassemble(reflected.words);
  const json = JSON.stringify(reflected.reflection, null, 2);
  const outputs = {
    spirv: { text: assembly.succeeded ? assembly.text : assembly.log, file: reflected.words },
    wgsl: translate(gliss, source, options, ["wgsl"]),
    essl: translate(gliss, source, options, esslVersions(work.stage)),
    reflection: { text: json, file: json },
  };
  return { problems, milliseconds, outputs };
}
