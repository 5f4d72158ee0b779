// What tests/web/run has set up.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const client = process.env.GLISS_CLIENT;
export const native = process.env.GLISS_NATIVE;

/** Imports a package as a program in that folder would. */
export function importFrom(folder, name) {
  return import(pathToFileURL(createRequire(join(folder, "package.json")).resolve(name)));
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "gliss-web-"));
  after(() => rmSync(folder, { recursive: true }));
  return folder;
}

export async function startBrowser() {
  const { default: playwright } = await importFrom(join(root, "playground"), "playwright-core");
  const browser = await playwright.chromium.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: [
      "--enable-unsafe-webgpu",
      "--use-webgpu-adapter=swiftshader",
      "--enable-unsafe-swiftshader",
      "--use-angle=swiftshader",
    ],
  });
  after(() => browser.close());
  return browser;
}
