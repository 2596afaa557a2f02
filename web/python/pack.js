/**
 * Splits what builder/payload/pack.py joined. The parts are views, not copies.
 * @param {Uint8Array} bytes One line of JSON, `[[name, size], …]`, then each part's bytes.
 * @returns {Map<string, Uint8Array>}
 */
export function unpack(bytes) {
  let end = bytes.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  const parts = new Map();
  for (const [name, size] of index) {
    parts.set(name, bytes.subarray(end, end + size));
    end += size;
  }
  return parts;
}
