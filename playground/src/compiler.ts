// The page's side of the worker, which keeps typing smooth whatever a compile costs.
import type { Questions, Reply, Request } from "./protocol.js";

export class Compiler {
  readonly #worker = new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" });
  /** The worker replies in the order that it was asked. */
  readonly #waiting: ((reply: Reply) => void)[] = [];
  #failure: string | undefined;

  constructor() {
    this.#worker.onmessage = (event: MessageEvent<Reply>) => this.#waiting.shift()?.(event.data);
    this.#worker.onerror = () => {
      const failure = (this.#failure = "the compiler could not be loaded");
      for (const settle of this.#waiting.splice(0)) {
        settle({ failure });
      }
    };
  }

  async ask<Name extends keyof Questions>(
    question: Name,
    ...parameters: Parameters<Questions[Name]>
  ): Promise<ReturnType<Questions[Name]>> {
    if (this.#failure !== undefined) {
      throw new Error(this.#failure);
    }
    this.#worker.postMessage({ question, parameters } satisfies Request);
    const reply = await new Promise<Reply>((settle) => this.#waiting.push(settle));
    if ("failure" in reply) {
      throw new Error(reply.failure);
    }
    return reply.answer as ReturnType<Questions[Name]>;
  }
}
