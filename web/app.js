// Joins Python to the page. It loads beside the runtime, so the first paint does not wait for it.

import { createHost } from "./host/index.js";
import { startPython } from "./python/index.js";

/**
 * @param {object} options
 * @param {Parameters<typeof startPython>[0]} options.runtime
 * @param {(name: string) => Promise<Uint8Array>} options.fetchFile
 * @param {(status: import("./loading/site.js").Status) => void} options.onStatus
 * @param {(error: unknown) => void} options.onError
 */
export async function run({ runtime, fetchFile, onStatus, onError }) {
  const python = await startPython(runtime);
  const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("screen"));
  python.run(createHost({ canvas, python, fetchFile, onStatus, onError }));
}
