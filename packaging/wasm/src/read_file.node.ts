// How Node gets the module. package.json chooses between this and read_file.web.ts, so that a
// bundler for the web never meets Node's modules.
import { readFile } from "node:fs/promises";

export async function compileModuleAt(url: URL): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await readFile(url));
}
