import { join } from "node:path";

const build = join(import.meta.dirname, "../build-web");

export default {
  // The files then work from any folder of any site.
  base: "./",
  // The page uses the package as it was packed, and so tries what users get.
  resolve: { alias: { gliss: join(build, "package/dist/index.js") } },
  worker: { format: "es" },
  build: { outDir: join(build, "playground"), emptyOutDir: true, modulePreload: false, chunkSizeWarningLimit: 600 },
};
