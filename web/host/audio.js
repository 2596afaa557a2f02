// Plays the samples that Python made. Nothing here ever waits, or makes a game wait.

const MOST_VOICES = 24;
const HEADROOM = 0.6;
const SILENCE_MS = 4000; // longer than the last sound rings on
const GESTURES = ["pointerdown", "pointerup", "touchend", "keydown"];

/** @param {() => Uint8Array} heap */
export function createAudio(heap) {
  /** @type {Map<number, AudioBuffer>} */
  const buffers = new Map();
  /** @type {AudioBufferSourceNode[]} */
  let voices = [];
  /** @type {{context: AudioContext, mix: AudioNode} | undefined} */
  let output;
  let bedtime = 0;

  // Every gesture tries, since a call or a locked screen suspends the context again.
  function unlock() {
    clearTimeout(bedtime);
    bedtime = 0;
    if (!globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
    if (!output) {
      const context = new AudioContext({ latencyHint: "interactive" });
      const mix = new GainNode(context, { gain: HEADROOM });
      const limits = { threshold: -6, knee: 3, ratio: 20, attack: 0.001, release: 0.12 };
      mix.connect(new DynamicsCompressorNode(context, limits)).connect(context.destination);
      output = { context, mix };
    }
    if (output.context.state !== "running") output.context.resume().catch(() => {});
  }
  for (const type of GESTURES) addEventListener(type, unlock, { capture: true });
  document.addEventListener("visibilitychange", () => output && !document.hidden && unlock());

  return {
    /** A running context keeps a thread busy, even in silence. @param {boolean} resting */
    rest(resting) {
      if (resting) {
        bedtime ||= setTimeout(() => output?.context.suspend(), SILENCE_MS);
      } else if (bedtime) {
        unlock(); // A gamepad makes no gesture.
      }
    },

    /** @param {number} id @param {number} address @param {number} length @param {number} sampleRate */
    loadSound(id, address, length, sampleRate) {
      if (!globalThis.AudioBuffer) return;
      const buffer = new AudioBuffer({ length, sampleRate });
      buffer.getChannelData(0).set(new Float32Array(heap().buffer, address, length));
      buffers.set(id, buffer);
    },

    /** @param {number} id @param {number} address @param {number} length */
    async decodeSound(id, address, length) {
      const file = heap().slice(address, address + length).buffer;
      try {
        buffers.set(id, await new OfflineAudioContext(1, 1, 44100).decodeAudioData(file));
      } catch (error) {
        console.warn("This browser cannot play one of the game's sound files.", error);
      }
    },

    /** @param {number} id @param {number} gain @param {number} playbackRate */
    playSound(id, gain, playbackRate) {
      const buffer = buffers.get(id);
      if (!buffer || !output) return;
      if (bedtime) unlock();
      const { context, mix } = output;
      // A suspended context would hoard sounds, and play them all when it wakes.
      if (context.state !== "running") for (const stale of voices.splice(0)) stale.stop();
      if (voices.length >= MOST_VOICES) voices.shift()?.stop();
      const voice = new AudioBufferSourceNode(context, { buffer, playbackRate });
      voice.connect(new GainNode(context, { gain })).connect(mix);
      voice.onended = () => {
        voices = voices.filter((other) => other !== voice);
      };
      voice.start();
      voices.push(voice);
    },
  };
}
