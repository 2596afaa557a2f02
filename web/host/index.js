// The JavaScript half of the browser host; cabinet/hosts/browser.py is the other.

import { createAudio } from "./audio.js";
import { createDisplay } from "./display.js";
import { watchGamepads } from "./gamepads.js";
import { createHistory } from "./history.js";
import { watchInput } from "./input.js";
import { createLettering } from "./lettering.js";
import { createMirror } from "./mirror.js";
import { createSharing } from "./sharing.js";
import { storage } from "./storage.js";

/**
 * @typedef {object} Inbox Inputs, as arrays that start with their kind.
 * @property {(...input: unknown[]) => void} send Python gets it with the next frame.
 * @property {() => void} flush Python runs now, while the browser still trusts the gesture.
 */

const MS_A_DAY = 86_400_000;
const SECONDS_AFTER_IDLING = 1 / 60;

/**
 * @param {object} options
 * @param {HTMLCanvasElement} options.canvas
 * @param {import("../python/index.js").Python} options.python
 * @param {(name: string) => Promise<Uint8Array>} options.fetchFile
 * @param {(status: import("../loading/site.js").Status) => void} options.onStatus
 * @param {(error: unknown) => void} options.onError
 * @returns {import("../python/index.js").Page}
 */
export function createHost({ canvas, python, fetchFile, onStatus, onError }) {
  /** @type {((news: string) => string) | undefined} */
  let step;
  /** @type {unknown[][]} */
  let inputs = [];
  let requested = false;
  let stepping = false;
  let lastTime = 0;
  let alarm = 0;

  /** @type {Inbox} */
  const inbox = {
    send(...input) {
      inputs.push(input);
      wake();
    },
    flush() {
      if (inputs.length) turn(0);
    },
  };
  const mirror = createMirror(canvas, inbox, () => display.density);
  const display = createDisplay(canvas, mirror.root, python.heap, inbox);
  const held = watchInput(mirror, inbox, () => display.density);
  watchGamepads(inbox);
  const { rest, ...sounds } = createAudio(python.heap);

  /** @type {Record<string, (...values: any[]) => unknown>} */
  const commands = {
    ...sounds,
    ...createSharing(inbox),
    nodes: mirror.setNodes,
    mirror: mirror.setState,
    trail: createHistory(inbox),
    fullScreen: display.toggleFullScreen,
    vibrate: (ms) => navigator.userActivation?.hasBeenActive && navigator.vibrate?.(ms),
    async fetch(name) {
      const path = `/fetched/${name}`;
      const bytes = await fetchFile(name).catch(() => null);
      if (bytes) python.writeFile(path, bytes);
      inbox.send("fetched", name, bytes && path);
    },
  };

  function wake() {
    if (!requested) requestAnimationFrame(onFrame);
    requested = true;
  }

  /** @param {number} time */
  function onFrame(time) {
    requested = false;
    const elapsed = lastTime && time - lastTime;
    lastTime = time;
    const began = performance.now();
    const drawn = turn(elapsed / 1000 || SECONDS_AFTER_IDLING);
    if (drawn && elapsed) display.judge(elapsed, performance.now() - began, held.size > 0);
    if (!requested) lastTime = 0;
  }

  /** @param {number} [seconds] Left out to collect the first frame. */
  function turn(seconds) {
    if (!step || stepping) return false;
    stepping = true;
    try {
      const news = seconds === undefined ? "" : JSON.stringify([seconds, inputs]);
      if (news) inputs = [];
      const [picture, idle, nap, status, orders] = JSON.parse(step(news));
      const [screen, game, mode, tick, score] = status;
      if (picture) display.present(picture);
      if (screen !== "loading") onStatus({ screen, game, mode, tick, score });
      for (const [name, ...values] of orders) commands[name](...values);
      clearTimeout(alarm);
      if (!idle) wake();
      else if (nap) alarm = setTimeout(() => requested || turn(nap), nap * 1000);
      // The first note of a run cannot wait for the sound to wake.
      rest(idle && screen !== "ready");
      return Boolean(picture);
    } catch (error) {
      step = undefined;
      mirror.root.remove();
      onError(error);
      return false;
    } finally {
      stepping = false;
    }
  }

  return {
    ...storage,
    ...createLettering(python.heap),
    describe: () =>
      JSON.stringify({
        address: location.hash,
        locales: navigator.languages,
        touch: matchMedia("(pointer: coarse)").matches,
        vibrates: "vibrate" in navigator,
        fillsScreen: Boolean(document.fullscreenEnabled),
        viewport: display.measure(),
      }),
    today: () => Math.floor((Date.now() - new Date().getTimezoneOffset() * 60_000) / MS_A_DAY),
    newSeed: () => crypto.getRandomValues(new Uint32Array(1))[0],
    start(callback) {
      step = callback;
      // Python is still on the stack here.
      queueMicrotask(turn);
    },
  };
}
