import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";

import { importFrom, root, startBrowser } from "./support.js";

const vite = await importFrom(join(root, "playground"), "vite");
const server = await vite.preview({ root: join(root, "playground"), logLevel: "error" });
after(() => server.close());
const address = server.resolvedUrls.local[0];
const browser = await startBrowser();

const SOURCE = "#editor .cm-content";
const shader = (body) => `#version 450\nlayout(location = 0) out vec4 color;\n${body}\n`;
const linkTo = (stored) => `#shader=${deflateSync(JSON.stringify(stored)).toString("base64url")}`;
const work = (source, dialect = "native") => ({ version: 1, source, stage: "frag", dialect, target: "vulkan1.0", optimize: false });

/** A first visit. Less motion, so that a software GPU draws one frame and not all that it can. */
async function visit(context, rest = "") {
  const page = await browser.newPage({ reducedMotion: "reduce", viewport: { width: 900, height: 560 } });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  page.on("request", (request) => request.url().startsWith(address) || request.url().startsWith("blob:") || faults.push(request.url()));
  context.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(address + rest);
  await page.locator("#status[data-state]").waitFor();
  return page;
}

async function type(page, text) {
  await page.locator(SOURCE).focus();
  await page.keyboard.press("Control+A");
  await page.keyboard.insertText(text);
}

/** As the user sees them, at the middle of each quarter: top left, top right, bottom left, bottom right. */
async function quarters(page) {
  const png = (await page.locator("#stage-area").screenshot()).toString("base64");
  return page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (each) => each.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const at = (x, y) => [...canvas.getImageData(image.width * x, image.height * y, 1, 1).data].slice(0, 3);
    return [at(0.25, 0.25), at(0.75, 0.25), at(0.25, 0.75), at(0.75, 0.75)];
  }, png);
}

async function expectQuarters(page, expected) {
  let seen;
  for (let tries = 0; tries < 40 && String(seen) !== String(expected); tries++) {
    seen = await quarters(page);
  }
  assert.deepEqual(seen, expected, await page.locator("#notice-text").textContent());
}

test("an error appears in place and clears, and the outputs follow", async (context) => {
  const page = await visit(context);
  await type(page, shader("/* é😀 */ void main() { color = vec4(gain); }"));
  assert.equal(await page.locator(".cm-lintRange-error").textContent(), "gain");
  assert.match(await page.locator("#problems").textContent(), /^3: error:undeclared identifier 'gain'/);

  await type(page, shader("void main() { color = vec4(0.375); }"));
  await page.locator("#status[data-state=good]").waitFor();
  assert.match(await page.locator("#status").textContent(), /Compiled in [\d.]+ ms/);
  assert.equal(await page.locator(".cm-lintRange-error, #problems li").count(), 0);
  for (const [tab, text] of [["WGSL", /@fragment/], ["ESSL", /#version 300 es/], ["Reflection", /entryPoints/], ["SPIR-V", /OpName/]]) {
    await page.getByRole("tab", { name: tab }).click();
    assert.match(await page.locator("#output").textContent(), text);
  }
  await page.locator("#optimize").check();
  await page.locator("#output").filter({ hasNotText: "OpName" }).waitFor();

  const [file] = await Promise.all([page.waitForEvent("download"), page.locator("#download-output").click()]);
  assert.equal(file.suggestedFilename(), "shader.frag.spv");
  assert.equal(readFileSync(await file.path()).readUInt32LE(), 0x07230203);
});

test("completion and hover come from the compiler", async (context) => {
  const page = await visit(context);
  await type(page, shader("// How <b>bright</b>.\nconst float brightness = 2.0 * 4.0;\nvoid main() { color.x =").trimEnd());
  await page.keyboard.type(" brig");
  await page.getByRole("option", { name: /brightness/ }).waitFor();
  await page.keyboard.press("Escape");
  const box = await page.locator("#editor .cm-line", { hasText: "const float" }).boundingBox();
  await page.mouse.move(box.x + 130, box.y + box.height / 2);
  assert.match(await page.locator(".hover").textContent(), /brightness = 8.*How <b>bright<\/b>/s);
});

test("a link restores its shader as text, draws only when asked, and replaces nothing", async (context) => {
  const source = shader('// <img src=x onerror="throw 1"> é\nvoid main() { color = vec4(0, 1, 0, 1); }');
  const author = await visit(context);
  await type(author, source);
  await author.locator("#target").selectOption("vulkan1.2");
  await author.locator("#share").click();
  await author.waitForURL(/#shader=/);

  const reader = await visit(context);
  await type(reader, shader("void main() {} // mine"));
  await reader.goto(author.url());
  await reader.locator("#draw").waitFor();
  await reader.reload();
  await reader.locator("#draw").waitFor();
  assert.equal((await reader.locator("#editor .cm-line").allTextContents()).join("\n"), source);
  assert.equal(await reader.locator("#target").inputValue(), "vulkan1.2");
  assert.equal(await reader.locator("#api").textContent(), "");
  await reader.locator("#draw").click();
  await expectQuarters(reader, Array(4).fill([0, 255, 0]));

  await reader.locator("#open").selectOption({ index: 6 });
  await reader.reload();
  await reader.locator(SOURCE).filter({ hasText: "// mine" }).waitFor();
});

test("a link that cannot be opened says why", async (context) => {
  const page = await visit(context);
  for (const [link, reason] of [
    [linkTo(work("")).slice(0, -9), "cut short"],
    [linkTo({ ...work(""), version: 2 }), "newer playground"],
    [linkTo({ ...work(""), stage: "constructor" }), "it is damaged"],
    [linkTo(work(" ".repeat(3 << 20))), "larger than 1 MB"],
  ]) {
    await page.goto(address + link);
    await page.locator("#toast").filter({ hasText: reason }).waitFor();
  }
  assert.match(await page.locator(SOURCE).textContent(), /Aurora/);
});

const [black, red, green, yellow] = [[0, 0, 0], [255, 0, 0], [0, 255, 0], [255, 255, 0]];

for (const [api, title] of [["webgpu", "WebGPU"], ["webgl2", "WebGL 2"]]) {
  test(`the picture is right on ${title}`, async (context) => {
    // Vulkan counts rows from the top.
    const vulkan = shader(`layout(push_constant) uniform Frame { float pad; vec2 resolution; };
      layout(location = 1) in vec2 uv;
      void main() { color = vec4(step(0.5, uv.x), step(0.5, min(uv.y, gl_FragCoord.y / resolution.y)), 0, 1); }`);
    const page = await visit(context, `?api=${api}${linkTo(work(vulkan))}`);
    await page.locator("#draw").click();
    await expectQuarters(page, [black, red, green, yellow]);
    assert.match(await page.locator("#api").textContent(), new RegExp(title));

    // OpenGL counts from the bottom. The picture's red and green grow from its first texel.
    await type(page, `void mainImage(out vec4 color, vec2 at) {
      color = vec4(step(0.45, texture(iChannel0, at / iResolution.xy).rg), 0, 0); }`);
    await expectQuarters(page, [green, yellow, black, red]);

    for (const [index, isDrawn] of [true, true, true, false, false].entries()) {
      await page.locator("#open").selectOption({ index });
      await page.reload();
      await page.locator(isDrawn ? "#api:not(:empty)" : "#notice-text:not(:empty)").waitFor();
      assert.equal(await page.locator("#status").getAttribute("data-state"), "good");
      assert.equal(await page.locator("#problems").textContent(), "");
    }
  });
}
