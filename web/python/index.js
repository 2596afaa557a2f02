/** Starts Python from a memory image that the build made, so nothing is imported twice. */
import { Machine } from "./machine.js";
import { unpack } from "./pack.js";

/**
 * @typedef {{url: string, bytes?: number, size?: number}} Download
 * @typedef {{files: Record<string, Download>}} Manifest
 * @typedef {Record<string, (...values: any[]) => unknown>} Page
 * @typedef {object} Python
 * @property {() => Uint8Array} heap Ask each time: the view is replaced when memory grows.
 * @property {(path: string, bytes: Uint8Array) => void} writeFile
 * @property {(page: Page) => void} run Runs main.py, with `page` as the module `page`.
 */

/**
 * @param {object} options
 * @param {Manifest} options.manifest
 * @param {string} options.base The address of the folder that holds the manifest's files.
 * @param {(file: Download) => Promise<ReadableStream<Uint8Array>>} options.fetchStream Gunzips.
 * @param {string} [options.apk] The address of pygbag's pack, when the manifest has no app.
 * @param {import("./files.js").Printer} [options.print]
 * @returns {Promise<Python>}
 */
export async function startPython({ manifest, base, fetchStream, apk, print }) {
  /** @param {Download} file */
  const request = async (file) =>
    new Response(await fetchStream({ ...file, url: new URL(file.url, base).href }), {
      headers: { "Content-Type": "application/wasm" },
    });
  /** @param {Download} file */
  const bytes = async (file) => new Uint8Array(await (await request(file)).arrayBuffer());
  const { python, pygame, memory, ...folders } = manifest.files;
  const machine = new Machine(print);

  await Promise.all([
    Promise.all([
      WebAssembly.compileStreaming(request(python)).then((module) => machine.loadPython(module)),
      WebAssembly.compileStreaming(request(pygame)),
      bytes(memory).then(unpack),
    ]).then(([, module, image]) => machine.restore(module, image)),
    ...Object.values(folders).map(async (folder) => {
      for (const [path, content] of unpack(await bytes(folder))) machine.files.add(path, content);
    }),
    apk && bytes({ url: apk }).then((content) => machine.files.add("/app.apk", content)),
  ]);
  return {
    heap: () => machine.memory.bytes,
    writeFile: (path, content) => machine.files.add(path, content),
    run: (page) => run(machine, page),
  };
}

/**
 * Calls cross in JSON, as [name, arguments], and come back as [error, result].
 * The other end is builder/runtime/overlay/_page.py.
 * @param {Machine} machine
 * @param {Page} page
 */
function run(machine, page) {
  /** @param {string | number} name @param {unknown[]} values */
  const call = (name, values) => {
    const [error, result] = JSON.parse(machine.askPython(JSON.stringify([name, values])));
    if (error) throw new Error(error);
    return result;
  };
  /** @param {any} value */
  const revive = (value) =>
    value?.callback === undefined
      ? value
      : (/** @type {unknown[]} */ ...values) => call(value.callback, values);

  machine.answer = (question) => {
    const [name, values] = JSON.parse(question);
    try {
      return JSON.stringify([null, page[name](...values.map(revive))]);
    } catch (error) {
      return JSON.stringify([String(error), null]);
    }
  };
  call("main", Object.keys(page));
}
