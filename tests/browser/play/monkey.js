// Seeded, random input from inside the page, where it is fast enough for 100,000 events.

// biome-ignore lint/correctness/noUnusedVariables: the test calls it.
function createMonkey(seed, addresses) {
  const KEYS = "ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Escape KeyP KeyD KeyF KeyJ KeyB";
  const NAMES = ["", "Zoë", "<img src=x>", "名前名前名前名前", "😀", "\ud83d", "مرحبا", "a: b #"];
  const EVENTS_A_FRAME = 4;
  const seen = new Set();
  const fingers = new Set();
  let state = seed;

  function random() {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  }
  const pick = (list) => list[Math.floor(random() * list.length)];

  function pointer(phase, pointerId, clientX, clientY) {
    const facts = { pointerId, clientX, clientY, pointerType: "touch", bubbles: true };
    document.querySelector("#mirror").dispatchEvent(new PointerEvent(`pointer${phase}`, facts));
  }

  function finger() {
    const id = pick([1, 2]);
    const phase = fingers.has(id) ? pick(["move", "move", "up", "up", "cancel"]) : "down";
    fingers[phase === "down" || phase === "move" ? "add" : "delete"](id);
    pointer(phase, id, random() * innerWidth, random() * innerHeight);
  }

  function control() {
    const element = pick(document.querySelectorAll("#mirror :is(button, input):enabled"));
    if (element instanceof HTMLInputElement) {
      element.value = pick(NAMES);
      element.dispatchEvent(new Event("input", { bubbles: true }));
    } else if (element) {
      const { x, y, width, height } = element.getBoundingClientRect();
      for (const phase of ["down", "up"]) pointer(phase, 3, x + width / 2, y + height / 2);
    }
  }

  function key() {
    const facts = { code: pick(KEYS.split(" ")), bubbles: true };
    document.activeElement.dispatchEvent(new KeyboardEvent(pick(["keydown", "keyup"]), facts));
  }

  function hide() {
    for (const value of [true, false]) {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }
  }

  async function travel(go) {
    const arrived = new Promise((done) => addEventListener("popstate", done, { once: true }));
    go();
    await Promise.race([arrived, new Promise((done) => setTimeout(done, 300))]);
  }
  const back = () => history.state?.arcadeDepth > 1 && travel(() => history.back());
  const leap = () => travel(() => location.replace(pick(addresses)));

  const odds = [
    [finger, 110],
    [key, 60],
    [control, 24],
    [hide, 2],
    [back, 2],
    [leap, 1],
  ];
  const moves = odds.flatMap(([move, times]) => Array(times).fill(move));

  return async (events) => {
    for (let count = 0; count < events && arcade.status().screen !== "error"; count++) {
      await pick(moves)();
      if (count % EVENTS_A_FRAME === 0) await new Promise(requestAnimationFrame);
      seen.add(arcade.status().screen).add(arcade.status().game);
    }
    return [...seen];
  };
}
