// Keeps one entry of the browser's history for each open screen, so that Back closes one.

/**
 * @param {import("./index.js").Inbox} inbox
 * @returns {(trail: string[]) => void} Takes the address of each open screen.
 */
export function createHistory(inbox) {
  /** @type {string[]} */
  let trail = [];
  let travelling = false;
  let destination = 0;
  let typed = false; // the current entry is not one we wrote for this trail, so it takes the top screen

  const depthOf = (/** @type {any} */ state) => Number(state?.arcadeDepth ?? 0);

  /** @param {"pushState" | "replaceState"} method @param {number} depth */
  function write(method, depth) {
    const address = location.href.split("#")[0] + trail[depth];
    try {
      history[method]({ arcadeDepth: depth }, "", address);
    } catch {
      // Safari refuses more than a hundred changes in ten seconds.
    }
  }

  function follow() {
    if (travelling || !trail.length) return;
    const last = trail.length - 1;
    const depth = typed ? last : depthOf(history.state);
    typed = false;
    if (depth > last) {
      travelling = true;
      destination = last;
      history.go(last - depth);
      return;
    }
    write("replaceState", depth);
    for (let next = depth + 1; next <= last; next++) write("pushState", next);
  }

  addEventListener("popstate", ({ state }) => {
    if (travelling) {
      travelling = false;
      typed = !state || depthOf(state) !== destination;
      follow();
    } else if (state && depthOf(state) < trail.length - 1) {
      inbox.send("return", depthOf(state));
    } else {
      typed = true;
      inbox.send("visit", location.hash);
    }
  });

  return (addresses) => {
    trail = addresses;
    follow();
  };
}
