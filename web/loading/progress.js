// The bar: bytes that have arrived, out of the bytes asked for.

import { find } from "./dom.js";

/** The rest of the bar stands for starting Python. */
const DOWNLOAD_SHARE = 0.95;

export function createProgress() {
  const bar = /** @type {HTMLProgressElement} */ (find("progress"));
  let total = 0;
  let arrived = 0;
  /**
   * Adds a file to the bar, and returns what reports on it.
   * @param {import("./site.js").SiteFile} file
   */
  return ({ bytes = 0 }) => {
    total += bytes;
    let counted = 0;
    return (/** @type {number} */ fraction) => {
      arrived += (fraction - counted) * bytes;
      counted = fraction;
      bar.value = (DOWNLOAD_SHARE * arrived) / total;
    };
  };
}
