// The canvas: its size, its density, and the picture on it.

const BEST_DENSITY = 2;
const MOST_PIXELS = 5_300_000; // a 1440 × 900 window at the best density
const LEAST_SIDE = 140; // a hidden frame has no size
const DENSITY_STEP = 0.75;
const FRAMES_JUDGED = 90;
const LATE_MS = 24;
const HEAVY_MS = 11; // a late frame with less work than this is the screen's own pace

/**
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLElement} probe Covers the canvas, padded by the safe area's insets.
 * @param {() => Uint8Array} heap
 * @param {import("./index.js").Inbox} inbox
 */
export function createDisplay(canvas, probe, heap, inbox) {
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { alpha: false })
  );
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  let ceiling = BEST_DENSITY;
  /** @type {ImageData | undefined} */
  let image;
  let reported = "";
  let judged = 0;
  let struggled = 0;

  const display = {
    density: 1,

    measure() {
      const width = Math.max(probe.clientWidth, LEAST_SIDE);
      const height = Math.max(probe.clientHeight, LEAST_SIDE);
      const affordable = Math.max(Math.sqrt(MOST_PIXELS / (width * height)), 1);
      const density = Math.min(devicePixelRatio, ceiling, affordable);
      const style = getComputedStyle(probe);
      const insets = [style.paddingTop, style.paddingRight, style.paddingBottom, style.paddingLeft];
      const facts = [
        Math.ceil(width * density),
        Math.ceil(height * density),
        density,
        insets.map((inset) => Number.parseFloat(inset) || 0),
        calm.matches,
      ];
      display.density = density;
      reported = JSON.stringify(facts);
      return facts;
    },

    /** @param {[number, number, number]} picture */
    present([address, width, height]) {
      // Resizing clears the canvas, so it waits for the picture that fills it again.
      if (canvas.width !== width || canvas.height !== height) {
        Object.assign(canvas, { width, height });
      }
      // A view of the heap loses its offset when the heap grows.
      if (image?.data.byteOffset !== address || image.width !== width || image.height !== height) {
        const memory = /** @type {ArrayBuffer} */ (heap().buffer);
        image = new ImageData(new Uint8ClampedArray(memory, address, width * height * 4), width);
      }
      context.putImageData(image, 0, 0);
    },

    /**
     * Lowers the density on a device that cannot keep up.
     * @param {number} intervalMs
     * @param {number} workMs
     * @param {boolean} holding A new size would let go of the player's aim, so it has to wait.
     */
    judge(intervalMs, workMs, holding) {
      if (intervalMs > LATE_MS && workMs > HEAVY_MS) struggled++;
      if (++judged < FRAMES_JUDGED || holding) return;
      if (struggled > judged / 3) {
        ceiling = Math.max(display.density * DENSITY_STEP, 1);
        remeasure();
      }
      judged = struggled = 0;
    },

    toggleFullScreen() {
      const change = document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen();
      change.catch(() => inbox.send("notice", "failed"));
    },
  };

  function remeasure() {
    // A frame that the embedding page has hidden has no size.
    if (!reported || !probe.clientWidth || !probe.clientHeight) return;
    const before = reported;
    const facts = display.measure();
    if (reported !== before) inbox.send("resize", ...facts);
  }

  function watchPixelRatio() {
    const current = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    current.addEventListener("change", watchPixelRatio, { once: true });
    remeasure();
  }

  new ResizeObserver(remeasure).observe(probe);
  addEventListener("resize", remeasure);
  calm.addEventListener("change", remeasure);
  // A phone may discard a hidden canvas, and a still screen would never be drawn again.
  canvas.addEventListener("contextrestored", () => inbox.send("resize", ...display.measure()));
  watchPixelRatio();
  return display;
}
