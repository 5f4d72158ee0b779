// A page and its worker load the package under Vite, with no configuration.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { client, importFrom, root, startBrowser } from "./support.js";

const vite = await importFrom(join(root, "playground"), "vite");
const browser = await startBrowser();
const settings = { root: client, logLevel: "error" };

async function expectBothToCompile(server) {
  try {
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    for (const id of ["page", "worker"]) {
      assert.equal(await page.locator(`#${id}:not(:empty)`).textContent(), "7230203");
    }
    await page.close();
  } finally {
    await server.close();
  }
}

test("in the development server", async () => {
  await expectBothToCompile(await (await vite.createServer(settings)).listen());
});

test("in a build", async () => {
  await vite.build(settings);
  await expectBothToCompile(await vite.preview(settings));
});
