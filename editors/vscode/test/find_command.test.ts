import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, relative } from "node:path";
import { after, test } from "node:test";

import { findCommand } from "../src/find_command";

const root = mkdtempSync(join(tmpdir(), "gliss é "));
const bin = join(root, "bin");
const gliss = join(bin, "gliss");
mkdirSync(bin);
writeFileSync(gliss, "", { mode: 0o755 });
after(() => rmSync(root, { recursive: true }));

test("a name is looked up in PATH", () => {
  assert.equal(findCommand("gliss", { searchPath: root + delimiter + bin }), gliss);
  assert.equal(findCommand("", { searchPath: bin }), gliss);
  assert.throws(() => findCommand("gliss", { searchPath: root }), /no 'gliss' in PATH/);
});

test("neither the workspace nor a relative entry of PATH supplies the command", () => {
  const surroundings = { searchPath: relative(".", bin), trustedFolder: bin };
  assert.throws(() => findCommand("gliss", surroundings), /no 'gliss' in PATH/);
});

test("a relative path needs a trusted workspace", () => {
  for (const setting of ["bin/gliss", "${workspaceFolder}/bin/gliss"]) {
    assert.equal(findCommand(setting, { searchPath: "", trustedFolder: root }), gliss);
    assert.throws(() => findCommand(setting, { searchPath: "" }), /needs a trusted workspace/);
  }
});

test("an absolute path must name a program", () => {
  assert.equal(findCommand(gliss, { searchPath: "" }), gliss);
  assert.throws(() => findCommand(bin, { searchPath: "" }), /no such program/);
});
