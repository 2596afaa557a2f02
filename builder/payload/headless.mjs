/** Runs a payload's app under Node.js, as the page would. Run by headless.py. */
import { createReadStream } from "node:fs";
import { Readable } from "node:stream";
import { pathToFileURL } from "node:url";
import { startPython } from "../../web/python/index.js";

const [folder, manifest, apk] = process.argv.slice(2);
const python = await startPython({
  manifest: JSON.parse(manifest),
  base: `${pathToFileURL(folder)}/`,
  apk,
  async fetchStream({ url }) {
    const file = /** @type {ReadableStream} */ (Readable.toWeb(createReadStream(new URL(url))));
    return url.endsWith(".gz") ? file.pipeThrough(new DecompressionStream("gzip")) : file;
  },
});
try {
  python.run({ heapBytes: () => python.heap().length });
} catch (error) {
  console.error(/** @type {Error} */ (error).message);
  process.exitCode = 1;
}
