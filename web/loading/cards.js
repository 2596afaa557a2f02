// The launcher's look-alike, where the player can pick a game while Python loads.

import { find, make } from "./dom.js";
import { address, language, words } from "./words.js";

const FADE_MS = 180;
// As in cabinet/viewport.py.
const ROOMY_SIDE = 620;
const MOST_GROWTH = 1.35;

/** @param {string} name */
function pick(name) {
  const now = address();
  const next = new URLSearchParams({ game: name });
  const lang = now.get("lang");
  if (lang) next.set("lang", lang);
  // A change of mind adds no step to the history, so Back leads to the launcher.
  if (now.has("game")) location.replace(`#${next}`);
  else location.assign(`#${next}`);
}

/** @param {import("./site.js").Site} site */
export function showCards({ titles, cards, folder }) {
  const buttons = cards.map(({ name, colour, poster, titles }) => {
    const caption = [make("b", {}, titles[language]), make("small", {})];
    const button = make("button", { name, onclick: () => pick(name) }, ...caption);
    button.style.setProperty("--colour", colour);
    if (poster) button.append(make("img", { fetchPriority: "low", alt: "", src: folder + poster }));
    return button;
  });
  const page = find("#loading");
  const hint = find("#hint");
  const alone = cards.length === 1;
  const markChoice = () => {
    const chosen = alone ? cards[0].name : address().get("game")?.toLowerCase();
    for (const button of buttons) {
      const pressed = button.name === chosen;
      button.setAttribute("aria-pressed", `${pressed}`);
      button.children[1].textContent = pressed ? words.opening : "";
    }
    const decided = chosen || address().has("replay") || address().has("level");
    hint.textContent = decided ? words.loading : `${words.loading}\n${words.choose}`;
  };
  markChoice();
  addEventListener("hashchange", markChoice);
  for (const columns of [2, 3]) {
    page.style.setProperty(`--rows-of-${columns}`, `${Math.ceil((cards.length + 1) / columns)}`);
  }
  const grow = () => {
    const growth = Math.min(innerWidth / ROOMY_SIDE, innerHeight / ROOMY_SIDE, MOST_GROWTH);
    page.style.setProperty("--growth", `${Math.max(growth, 1)}`);
  };
  grow();
  addEventListener("resize", grow);
  find("#cards").classList.toggle("alone", alone);
  find("#cards").append(...buttons);
  find("#loading h1").textContent = titles[language];
  find("progress").setAttribute("aria-label", words.loading);
  page.hidden = false;
}

/** Fades into Python's first picture. */
export function hideCards() {
  const page = find("#loading");
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  page.className = "leaving";
  page.setAttribute("aria-hidden", "true");
  const fade = page.animate({ opacity: 0 }, { duration: calm ? 0 : FADE_MS, fill: "forwards" });
  fade.onfinish = () => page.remove();
}
