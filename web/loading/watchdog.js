// Gives up on loading once nothing has arrived for a while, so that no bar is endless.

import { Problem } from "./problem.js";

const STALL_SECONDS = 20;

// One count for the whole page: a file may rightly wait in the browser's queue while others arrive.
let signsOfLife = 0;

export function noteProgress() {
  signsOfLife++;
}

/**
 * @template T
 * @param {Promise<T>} work
 * @returns {Promise<T>}
 */
export function unlessStalled(work) {
  return new Promise((resolve, reject) => {
    let seen = signsOfLife;
    let quietSeconds = 0;
    // Counting ticks, not reading a clock: time spent asleep or computing is not a stall.
    const timer = setInterval(() => {
      quietSeconds = seen === signsOfLife && !document.hidden ? quietSeconds + 1 : 0;
      seen = signsOfLife;
      if (quietSeconds < STALL_SECONDS) return;
      clearInterval(timer);
      reject(new Problem("stalled"));
    }, 1000);
    work.then(resolve, reject).then(() => clearInterval(timer));
  });
}
