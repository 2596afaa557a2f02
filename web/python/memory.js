/** Reads and writes C's values in WebAssembly memory. */
const PAGE_BYTES = 65536;
/** Each growth adds at least this share, so that small allocations seldom cause one. */
const SPARE_SHARE = 0.1;

const decoder = new TextDecoder();
const encoder = new TextEncoder();

export class Memory {
  /** Replaced once Python's module, which owns the real one, is instantiated. */
  wasm = new WebAssembly.Memory({ initial: 0 });

  get bytes() {
    return new Uint8Array(this.wasm.buffer);
  }

  /** @param {number} address @param {number} count */
  ints(address, count) {
    return new Int32Array(this.wasm.buffer, address, count);
  }

  /** @param {number} address @param {number} value */
  setLong(address, value) {
    new DataView(this.wasm.buffer).setBigInt64(address, BigInt(Math.round(value)), true);
  }

  /** @param {number} address */
  text(address) {
    const { bytes } = this;
    return decoder.decode(bytes.subarray(address, bytes.indexOf(0, address)));
  }

  /**
   * @param {string} text
   * @param {(size: number) => number} place Gives the address for this many bytes.
   */
  putText(text, place) {
    const encoded = encoder.encode(`${text}\0`);
    const address = place(encoded.length);
    this.bytes.set(encoded, address);
    return address;
  }

  /** @param {number} size @returns {boolean} Whether there is now room for that many bytes. */
  growTo(size) {
    const have = this.wasm.buffer.byteLength;
    if (size <= have) return true;
    try {
      this.wasm.grow(Math.ceil(Math.max(size - have, have * SPARE_SHARE) / PAGE_BYTES));
      return true;
    } catch {
      return false; // malloc then fails, and Python raises MemoryError.
    }
  }
}
