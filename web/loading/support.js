// Whether the games can run here at all, known before anything is downloaded.

import { Problem } from "./problem.js";

// One function that uses SIMD and exception handling, the newest things the runtime needs:
// (module (func try i32.const 0 i8x16.splat drop catch_all end))
const PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 13, 1, 11, 0, 6, 64, 65, 0, 253,
  15, 26, 25, 11, 11,
];

export function requireSupport() {
  if (location.protocol === "file:") throw new Problem("file");
  const modern = window.DecompressionStream && window.WebAssembly?.validate(new Uint8Array(PROBE));
  if (!modern) throw new Problem("old");
}
