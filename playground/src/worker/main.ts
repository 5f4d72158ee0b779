import { load } from "gliss";

import type { Questions, Reply, Request } from "../protocol.js";
import { build } from "./build.js";
import { prepareDrawing } from "./drawing.js";
import { Queries } from "./queries.js";

async function start(): Promise<Questions> {
  const [gliss, queries] = await Promise.all([load(), Queries.load()]);
  return {
    build: (work) => build(gliss, queries, work),
    prepareDrawing: (work, api) => prepareDrawing(gliss, work, api),
    complete: (work, offset) => queries.complete(work, offset),
    hover: (work, offset) => queries.hover(work, offset),
  };
}

const started = start();

async function answer({ question, parameters }: Request): Promise<Reply> {
  try {
    const questions = await started;
    return { answer: (questions[question] as (...given: unknown[]) => unknown)(...parameters) };
  } catch (error) {
    return { failure: error instanceof Error ? error.message : String(error) };
  }
}

self.onmessage = async (event: MessageEvent<Request>) => {
  self.postMessage(await answer(event.data));
};
