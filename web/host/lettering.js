// Typed names, drawn with the device's own fonts, so that every script has its glyphs.

/** @param {() => Uint8Array} heap */
export function createLettering(heap) {
  /** @type {CanvasRenderingContext2D | undefined} */
  let pen;
  return {
    /** @param {string} words @param {number} size @param {number} height @returns {number} Width. */
    drawText(words, size, height) {
      pen ??= /** @type {CanvasRenderingContext2D} */ (
        document.createElement("canvas").getContext("2d", { willReadFrequently: true })
      );
      const font = `600 ${size}px ui-rounded, system-ui, sans-serif`;
      pen.font = font;
      const width = Math.ceil(pen.measureText(words).width) + 1;
      Object.assign(pen.canvas, { width, height });
      Object.assign(pen, { font, fillStyle: "#fff" });
      pen.fillText(words, 0, size);
      return width;
    },
    /** @param {number} address Of a surface as large as the last text. */
    copyText(address) {
      if (pen)
        heap().set(pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height).data, address);
    },
  };
}
