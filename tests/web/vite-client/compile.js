import { load } from "gliss";

export async function magicNumber() {
  const gliss = await load();
  const { words } = gliss.compile({ name: "a.comp", text: "#version 450\nvoid main() {}" });
  return words[0].toString(16);
}
