// Standard gamepads, as keys and one stick. They are polled only while one is connected.

const BUTTONS = Object.entries({
  0: "space",
  1: "pad-b",
  2: "pad-x",
  3: "pad-y",
  4: "pad-l",
  5: "pad-r",
  6: "pad-l",
  7: "pad-r",
  9: "escape",
  12: "up",
  13: "down",
  14: "left",
  15: "right",
});

/** @param {import("./index.js").Inbox} inbox */
export function watchGamepads(inbox) {
  /** @type {Set<string>} */
  let held = new Set();
  let stick = [0, 0];
  let polling = false;

  function poll() {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const pressed = BUTTONS.filter(([n]) => pads.some((pad) => pad.buttons[Number(n)]?.pressed));
    const now = new Set(pressed.map(([, name]) => name));
    for (const name of new Set([...held, ...now])) {
      if (held.has(name) !== now.has(name)) inbox.send("key", name, now.has(name));
    }
    held = now;
    const tilt = [0, 1].map((axis) => {
      const total = pads.reduce((sum, pad) => sum + (pad.axes[axis] ?? 0), 0);
      return Math.round(total * 50) / 50; // A stick at rest trembles.
    });
    if (tilt[0] !== stick[0] || tilt[1] !== stick[1]) inbox.send("stick", ...tilt);
    stick = tilt;
    polling = pads.length > 0;
    if (polling) requestAnimationFrame(poll);
  }

  addEventListener("gamepadconnected", () => polling || poll());
  try {
    poll(); // One may have been connected while Python loaded.
  } catch {
    // Gamepads are forbidden in some frames, and absent without HTTPS.
  }
}
