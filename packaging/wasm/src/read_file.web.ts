// How a page or a worker gets the module.

// Not compileStreaming(), which fails on the many servers that do not know the type of a .wasm file.
export async function compileModuleAt(url: URL): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok) {
    throw new Error(`cannot load ${url.href}: HTTP status ${String(response.status)}`);
  }
  return WebAssembly.compile(await response.arrayBuffer());
}
