// Real elements over what Python draws, for focus, typing, scrolling, screen readers and tests.
// Words only ever go in as text.

/**
 * @typedef {[number, number, number, number]} Rect In the canvas's pixels.
 * @typedef {object} Node
 * @property {keyof typeof TAGS} role
 * @property {string} label
 * @property {Rect} rect
 * @property {boolean} enabled
 * @property {boolean | null} selected
 * @property {boolean} pinned
 * @property {string} value
 * @property {number} limit
 * @typedef {object} State
 * @property {number | null} focus
 * @property {Rect | null} window
 * @property {number} scroll
 * @property {number} reach
 * @property {boolean} menu
 * @property {string} title
 * @property {string} announcement
 * @property {string} language
 */

const TAGS = /** @type {const} */ ({
  heading: "h1",
  text: "p",
  button: "button",
  entry: "input",
  board: "div",
  decoration: "span",
});
const CLICK_ECHO_MS = 400;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./index.js").Inbox} inbox
 * @param {() => number} density
 */
export function createMirror(canvas, inbox, density) {
  const make = (/** @type {string} */ tag, properties = {}) =>
    Object.assign(document.createElement(tag), properties);
  const root = make("div", { id: "mirror", tabIndex: -1 });
  const gameTitle = make("h1");
  const pinned = make("div");
  const scroller = make("div", { className: "window" });
  const sheet = make("div");
  const announcer = make("p");
  announcer.setAttribute("role", "status");
  scroller.append(sheet);
  root.append(gameTitle, pinned, scroller, announcer);
  canvas.setAttribute("aria-hidden", "true");
  canvas.after(root);

  /** @type {HTMLElement[]} */
  let elements = [];
  /** @type {Node[]} */
  let nodes = [];
  /** @type {State | undefined} */
  let state;
  let rebuilt = false;
  let focusing = false;
  let lastPointerUp = -Infinity;
  /** @type {Set<number>} Scroll positions that Python is only repeating back. */
  const reportedScrolls = new Set();

  /** @param {HTMLElement} element @param {Rect} rect */
  function place(element, rect) {
    const [left, top, width, height] = rect.map((pixels) => `${pixels / density()}px`);
    Object.assign(element.style, { left, top, width, height });
  }

  /** @param {HTMLElement} element @param {Node} node */
  function describe(element, node) {
    place(element, node.rect);
    if (element instanceof HTMLInputElement) {
      Object.assign(element, { placeholder: node.label, maxLength: node.limit });
      Object.assign(element, { enterKeyHint: "done", autocomplete: "off", spellcheck: false });
      element.setAttribute("aria-label", node.label);
      if (document.activeElement !== element) element.value = node.value;
    } else if (node.role === "board") {
      element.tabIndex = 0;
      element.setAttribute("role", "application");
      element.setAttribute("aria-label", node.label);
    } else if (element.textContent !== node.label) {
      element.textContent = node.label;
    }
    if ("disabled" in element) element.disabled = !node.enabled;
    if (node.selected === null) element.removeAttribute("aria-pressed");
    else element.setAttribute("aria-pressed", String(node.selected));
  }

  /** @param {Node[]} next */
  function setNodes(next) {
    // Elements stay while a page keeps its shape, so that focus and typing are not disturbed.
    const shape = (/** @type {Node[]} */ list) => list.map((it) => it.role + it.pinned).join();
    if (shape(next) !== shape(nodes)) {
      elements = next.map((node) => make(TAGS[node.role]));
      pinned.replaceChildren(...elements.filter((_, index) => next[index].pinned));
      sheet.replaceChildren(...elements.filter((_, index) => !next[index].pinned));
    }
    nodes = next;
    rebuilt = true;
    for (const [index, node] of nodes.entries()) describe(elements[index], node);
  }

  /** @param {State} next */
  function setState(next) {
    const last = state;
    state = next;
    document.documentElement.lang = next.language;
    Object.assign(gameTitle, { hidden: next.menu, textContent: next.title });
    if (announcer.textContent !== next.announcement) announcer.textContent = next.announcement;

    const [, top, width, height] = next.window ?? [0, 0, canvas.width, canvas.height];
    place(scroller, [0, top, width, height]);
    place(sheet, [0, -top, width, top + height + next.reach]);
    scroller.style.touchAction = next.reach ? "" : "none";
    const isList = next.reach > 0 && !nodes.some((node) => node.enabled && !node.pinned);
    scroller.tabIndex = isList ? 0 : -1;
    if (next.scroll !== last?.scroll && !reportedScrolls.has(next.scroll)) {
      scroller.scrollTop = next.scroll / density();
    }
    reportedScrolls.clear();

    if (rebuilt || next.focus !== last?.focus) {
      focusing = true;
      if (document.hasFocus()) (elements[next.focus ?? -1] ?? root).focus({ preventScroll: true });
      focusing = rebuilt = false;
    }
  }

  const indexOf = (/** @type {Event} */ event) =>
    elements.indexOf(/** @type {HTMLElement} */ (event.target));

  root.addEventListener("focusin", (event) => {
    if (!focusing && indexOf(event) >= 0) inbox.send("focus", indexOf(event));
  });
  root.addEventListener("click", (event) => {
    // Python has already seen the pointer. This is for screen readers, and keys in a game.
    if (event.timeStamp - lastPointerUp < CLICK_ECHO_MS && event.detail > 0) return;
    if (indexOf(event) < 0) return;
    inbox.send("activate", indexOf(event));
    inbox.flush();
  });
  root.addEventListener("input", (event) => {
    inbox.send("typed", indexOf(event), /** @type {HTMLInputElement} */ (event.target).value);
  });
  function reportScroll() {
    const top = Math.round(scroller.scrollTop * density());
    if (top === state?.scroll) return;
    reportedScrolls.add(top);
    inbox.send("scroll", top);
  }
  scroller.addEventListener("scroll", reportScroll, { passive: true });
  // The scroll event comes a frame late, and a press must be judged at the new position.
  root.addEventListener("pointerdown", reportScroll, { capture: true });

  return {
    root,
    setNodes,
    setState,
    isMenu: () => state?.menu ?? true,
    pointerWentUp(/** @type {number} */ time) {
      lastPointerUp = time;
    },
  };
}
