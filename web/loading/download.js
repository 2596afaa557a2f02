// Fetches the site's files, whatever the host does about types and compression.

import { make } from "./dom.js";
import { Problem } from "./problem.js";
import { noteProgress } from "./watchdog.js";

/** @typedef {import("./site.js").SiteFile} SiteFile */
/** @typedef {(fraction: number) => void} Progress */

const GZIP_MAGIC = [0x1f, 0x8b];

/** "Try again" reloads the page, and must get past a bad copy in the browser's cache. */
function isRetry() {
  const [visit] = performance.getEntriesByType("navigation");
  return /** @type {PerformanceNavigationTiming | undefined} */ (visit)?.type === "reload";
}

/**
 * @param {SiteFile} file
 * @param {unknown} cause
 */
const failure = (file, cause) => new Problem("download", `${file.url}\n${cause}`);

/**
 * The start of a stream, long enough to tell gzip by.
 * @param {ReadableStreamDefaultReader<Uint8Array<ArrayBuffer>>} reader
 */
async function readHead(reader) {
  const chunks = [];
  /** @type {number[]} */
  const head = [];
  while (head.length < GZIP_MAGIC.length) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    head.push(...value.subarray(0, GZIP_MAGIC.length));
  }
  return { chunks, gzipped: GZIP_MAGIC.every((byte, index) => head[index] === byte) };
}

/**
 * Starts a download, which goes on whether or not anyone reads it yet.
 * @param {SiteFile} file with an absolute url
 * @param {Progress} [onProgress]
 * @returns {Promise<{stream: ReadableStream<Uint8Array<ArrayBuffer>>, done: Promise<void>}>}
 */
export async function download(file, onProgress) {
  // A file of no known length is pygbag's pack, which changes under one name.
  const cache = file.bytes === undefined ? "no-store" : isRetry() ? "no-cache" : "default";
  try {
    const reply = await fetch(file.url, { cache });
    if (!reply.ok || !reply.body) throw `HTTP ${reply.status}`;
    const reader = reply.body.getReader();
    // Some hosts unpack a .gz file on the way, so only its first bytes tell what has come.
    const { chunks, gzipped } = await readHead(reader);
    const expected = gzipped ? file.bytes : file.size;
    const { readable, writable } = gzipped
      ? new DecompressionStream("gzip")
      : new TransformStream();
    const writer = writable.getWriter();

    const pump = async () => {
      let received = 0;
      for (;;) {
        const chunk = chunks.shift() ?? (await reader.read()).value;
        if (!chunk) break;
        received += chunk.length;
        noteProgress();
        if (expected) onProgress?.(Math.min(received / expected, 1));
        writer.write(chunk).catch(() => {}); // Whoever reads the stream gets the same error.
      }
      if (expected !== undefined && received !== expected) throw `${received} of ${expected} bytes`;
      writer.close().catch(() => {});
    };
    const done = pump().catch((cause) => {
      const problem = failure(file, cause);
      writer.abort(problem).catch(() => {});
      throw problem;
    });
    return { stream: readable, done };
  } catch (cause) {
    throw failure(file, cause);
  }
}

/** @param {SiteFile} file */
export async function downloadBytes(file) {
  const { stream, done } = await download(file);
  const [bytes] = await Promise.all([new Response(stream).arrayBuffer(), done]);
  return new Uint8Array(bytes);
}

/**
 * Runs the bundle of web/app.js. It is no module, since a host's wrong type would stop one.
 * @param {SiteFile} file
 * @param {Progress} onProgress
 * @returns {Promise<typeof import("../app.js")>}
 */
export async function downloadApp(file, onProgress) {
  if (isRetry()) await downloadBytes(file); // A <script> has no way to refresh the cache.
  await new Promise((onload) => {
    const script = make("script", { fetchPriority: "high", onload, onerror: onload });
    document.head.append(Object.assign(script, { src: file.url }));
  });
  const app = Reflect.get(window, "arcadeApp");
  if (!app) throw failure(file, "missing or cut off");
  noteProgress();
  onProgress(1);
  return app;
}
