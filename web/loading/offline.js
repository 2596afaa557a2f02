// Offline play is a bonus: plain HTTP has no service workers, and a frame may forbid them.

export async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
  } catch {
    // The games play all the same.
  }
}
