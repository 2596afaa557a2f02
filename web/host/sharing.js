// Links and files, in and out.

const DOWNLOAD_GRACE_MS = 60_000;

/** @param {string} text @returns {boolean} */
function copyWithoutHttps(text) {
  const copy = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", copy);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", copy);
  return copied;
}

/** @param {import("./index.js").Inbox} inbox */
export function createSharing(inbox) {
  /** @param {string} name @param {string} text */
  function saveFile(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
  }

  /** @param {string} url */
  async function copy(url) {
    try {
      await navigator.clipboard.writeText(url);
      return true;
    } catch {
      return copyWithoutHttps(url);
    }
  }

  return {
    saveFile,

    /** @param {string} fragment @param {string} text */
    async share(fragment, text) {
      const url = location.href.split("#")[0] + fragment;
      try {
        await navigator.share({ text, url });
      } catch (error) {
        if (error instanceof DOMException && error.name === "AbortError") return;
        inbox.send("notice", (await copy(url)) ? "copied" : "failed");
      }
    },

    /** @param {number} limit In bytes. */
    chooseFile(limit) {
      const chooser = Object.assign(document.createElement("input"), { type: "file" });
      chooser.onchange = () => {
        const file = chooser.files?.[0];
        if (!file) return;
        if (file.size > limit) inbox.send("file", null);
        else {
          file.text().then(
            (text) => inbox.send("file", text),
            () => inbox.send("notice", "failed"),
          );
        }
      };
      chooser.click();
    },
  };
}
