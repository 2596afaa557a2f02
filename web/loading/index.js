// The page's first script: starts every download, shows the loading page, then hands over.

import { hideCards, showCards } from "./cards.js";
import { make } from "./dom.js";
import { download, downloadApp, downloadBytes } from "./download.js";
import { keepForOffline } from "./offline.js";
import { hideProblem, showProblem } from "./problem.js";
import { createProgress } from "./progress.js";
import { requireSupport } from "./support.js";
import { unlessStalled } from "./watchdog.js";
import { language } from "./words.js";

/** @typedef {import("./site.js").Site} Site */
/** @typedef {import("./site.js").SiteFile} SiteFile */
/** @typedef {import("./site.js").Status} Status */

/** @type {Status} */
let status = { screen: "loading", game: null, mode: null, tick: 0, score: 0 };

/** @param {unknown} error */
function onError(error) {
  if (status.screen === "error") return; // The first failure is the cause; the rest follow from it.
  status = { ...status, screen: "error" };
  console.error(error);
  showProblem(error);
}

/** @param {Site} site */
async function load(site) {
  requireSupport();
  const pack = document.currentScript?.dataset.apk;
  const base = new URL(site.folder, location.href).href;
  const located = (/** @type {SiteFile} */ file) => ({ ...file, url: base + file.url });
  const track = createProgress();

  const app = downloadApp(located(site.app), track(site.app));
  app.catch(onError);
  /** @type {Map<string, Promise<ReadableStream<Uint8Array<ArrayBuffer>>>>} */
  const streams = new Map();
  const fetchStream = (/** @type {SiteFile} */ file) => {
    let stream = streams.get(file.url);
    if (!stream) {
      const started = download(file, track(file));
      started.then(({ done }) => done).catch(onError);
      stream = started.then((it) => it.stream);
      stream.catch(onError);
      streams.set(file.url, stream);
    }
    return stream;
  };
  for (const file of Object.values(site.manifest.files)) fetchStream(located(file));
  const fetchFile = async (/** @type {string} */ name) =>
    unlessStalled(downloadBytes(located(site.onDemand[name])));
  // Python will most likely ask for this before its first frame.
  const likely = `${language}.pack`;
  const early = likely in site.onDemand ? fetchFile(likely).catch(() => null) : null;
  showCards(site);

  await (await app).run({
    runtime: {
      manifest: site.manifest,
      base,
      fetchStream,
      apk: pack && new URL(encodeURIComponent(pack), location.href).href,
    },
    fetchFile: async (name) => (name === likely && (await early)) || fetchFile(name),
    onError,
    onStatus(next) {
      if (status.screen === "error") return;
      if (status.screen === "loading") {
        hideCards();
        if (!site.preview) keepForOffline();
      }
      status = next;
    },
  });
}

/** @param {Site} site */
export function start(site) {
  Object.assign(window, { arcade: Object.freeze({ status: () => ({ ...status }) }) });
  document.documentElement.lang = language;
  if (site.preview) document.head.append(make("style", {}, site.preview.style));
  hideProblem();
  unlessStalled(load(site)).catch(onError);
}
