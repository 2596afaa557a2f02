// localStorage under one prefix, since a host may put many sites on one origin.

const PREFIX = "pocket-arcade:";

/**
 * Answers false where the browser refuses. Even naming `localStorage` may throw.
 * @template {unknown[]} Values
 * @param {(...values: Values) => unknown} use
 */
const guarded =
  (use) =>
  (/** @type {Values} */ ...values) => {
    try {
      return use(...values) ?? null;
    } catch {
      return false;
    }
  };

export const storage = {
  read: guarded((/** @type {string} */ key) => localStorage.getItem(PREFIX + key)),
  write: guarded((/** @type {string} */ key, /** @type {string} */ value) =>
    localStorage.setItem(PREFIX + key, value),
  ),
  erase: guarded((/** @type {string} */ key) => localStorage.removeItem(PREFIX + key)),
  keys: guarded(() => {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return JSON.stringify(ours.map((key) => key.slice(PREFIX.length)));
  }),
};
