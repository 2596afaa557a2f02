// Pointers, keys and attention, passed on as Python's inputs.

/** @type {Record<string, string>} */
const KEY_NAMES = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  Space: "space",
  Enter: "enter",
  NumpadEnter: "enter",
  ShiftLeft: "shift",
  ShiftRight: "shift",
  Backspace: "backspace",
  Escape: "escape",
};
const KEYS_THAT_LEAVE_AN_ENTRY = new Set(["enter", "escape", "up", "down"]);
const RIGHT_BUTTON = 2;

/** @param {KeyboardEvent} event */
function keyName({ code }) {
  return KEY_NAMES[code] ?? /^(?:Key|Digit|Numpad)(\w)$/.exec(code)?.[1].toLowerCase();
}

/**
 * @param {ReturnType<typeof import("./mirror.js").createMirror>} mirror
 * @param {import("./index.js").Inbox} inbox
 * @param {() => number} density
 * @returns {ReadonlySet<number | string>} The pointers and keys that are down.
 */
export function watchInput(mirror, inbox, density) {
  const { root } = mirror;
  /** @type {Set<number | string>} */
  const held = new Set();
  const isEntry = (/** @type {Event} */ event) => event.target instanceof HTMLInputElement;

  /** @param {string} phase @param {MouseEvent} event @param {number} id @param {boolean} touch */
  function report(phase, event, id, touch) {
    const [x, y] = [event.clientX * density(), event.clientY * density()];
    if (phase !== "move") held[phase === "down" ? "add" : "delete"](id);
    inbox.send("touch", phase, id, x, y, touch, id === -RIGHT_BUTTON - 1);
    // Sharing, files and full screen are only allowed during the gesture itself.
    if (phase === "up" && mirror.isMenu()) inbox.flush();
  }

  for (const phase of ["down", "move", "up", "cancel"]) {
    root.addEventListener(`pointer${phase}`, (plain) => {
      const event = /** @type {PointerEvent} */ (plain);
      if (phase === "down") window.focus(); // In a frame, keys go to the outer page until then.
      if (phase === "up") mirror.pointerWentUp(event.timeStamp);
      if (event.pointerType !== "mouse") report(phase, event, event.pointerId, true);
    });
  }
  // A second mouse button has no pointer event of its own, so the mouse uses mouse events.
  let usingMouse = true;
  for (const type of ["pointerdown", "pointermove"]) {
    addEventListener(type, (event) => {
      usingMouse = /** @type {PointerEvent} */ (event).pointerType === "mouse";
    });
  }
  for (const phase of ["down", "move", "up"]) {
    (phase === "down" ? root : window).addEventListener(`mouse${phase}`, (plain) => {
      const event = /** @type {MouseEvent} */ (plain);
      // A clicked button would keep the focus, and take the game's Space key.
      if (phase === "down" && !isEntry(event)) {
        event.preventDefault();
        if (document.activeElement instanceof HTMLInputElement) root.focus();
      }
      const hovering = phase === "move" && !event.buttons;
      const wanted = event.button === 0 || event.button === RIGHT_BUTTON;
      if (usingMouse && wanted && !(hovering && mirror.isMenu())) {
        report(phase, event, -event.button - 1, false);
      }
    });
  }

  // These would select text, zoom the page, or open a magnifier or a menu.
  for (const type of ["contextmenu", "dblclick", "gesturestart"]) {
    root.addEventListener(type, (event) => isEntry(event) || event.preventDefault());
  }
  for (const type of ["touchstart", "wheel"]) {
    root.addEventListener(
      type,
      (event) => mirror.isMenu() || !event.cancelable || event.preventDefault(),
      { passive: false },
    );
  }

  addEventListener("keydown", (event) => {
    const name = keyName(event);
    const shortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!name || shortcut || event.isComposing || event.keyCode === 229 || !root.isConnected)
      return;
    if (isEntry(event) && !KEYS_THAT_LEAVE_AN_ENTRY.has(name)) return;
    const presses = name === "space" || name === "enter";
    if (presses && !mirror.isMenu() && event.target instanceof HTMLButtonElement) return;
    event.preventDefault();
    held.add(name);
    inbox.send("key", name, true, event.repeat);
    if (presses && mirror.isMenu()) inbox.flush();
  });
  addEventListener("keyup", (event) => {
    const name = keyName(event);
    if (name) held.delete(name);
    if (!name || isEntry(event) || !root.isConnected) return;
    if (mirror.isMenu()) event.preventDefault();
    inbox.send("key", name, false);
  });

  // Python must save now: a hidden page gets no more frames, and may be killed.
  const away = () => {
    held.clear();
    inbox.send("away");
    inbox.flush();
  };
  addEventListener("blur", away);
  addEventListener("pagehide", away);
  document.addEventListener("visibilitychange", () => document.hidden && away());
  return held;
}
