/** A file system in memory: files and folders, with no links, owners or times. */

/** @typedef {(line: string, isError: boolean) => void} Printer */
/** @typedef {{content: Uint8Array}} File */
/** @typedef {Map<string, File | Folder>} Folder */

/** Emscripten's numbers, which are WASI's. */
export const ERRNO = {
  BADF: 8,
  EXIST: 20,
  INVAL: 28,
  ISDIR: 31,
  NOENT: 44,
  NOSYS: 52,
  NOTDIR: 54,
  NOTEMPTY: 55,
  NOTTY: 59,
  RANGE: 68,
};

/** Python sees this as an OSError. */
export class Refusal extends Error {
  /** @param {number} errno */
  constructor(errno) {
    super();
    this.errno = errno;
  }
}

export class Files {
  /** @type {Folder} */
  root = new Map();
  current = "/";

  /** @param {string} path @param {string} from @returns {string[]} The names from the root down. */
  names(path, from = this.current) {
    /** @type {string[]} */
    const names = [];
    for (const name of (path.startsWith("/") ? path : `${from}/${path}`).split("/")) {
      if (name === "..") names.pop();
      else if (name && name !== ".") names.push(name);
    }
    return names;
  }

  /** @param {string[]} names @returns {File | Folder} */
  find(names) {
    const found = names.length ? this.folder(names.slice(0, -1)).get(last(names)) : this.root;
    if (!found) throw new Refusal(ERRNO.NOENT);
    return found;
  }

  /** @param {string[]} names @returns {Folder} */
  folder(names) {
    const found = this.find(names);
    if (!(found instanceof Map)) throw new Refusal(ERRNO.NOTDIR);
    return found;
  }

  /** @param {string[]} names */
  has(names) {
    return !names.length || this.folder(names.slice(0, -1)).has(last(names));
  }

  /** @param {string[]} names @param {File | Folder} entry */
  put(names, entry) {
    this.folder(names.slice(0, -1)).set(last(names), entry);
  }

  /** @param {string[]} names */
  remove(names) {
    this.folder(names.slice(0, -1)).delete(last(names));
  }

  /** Makes a file, and the folders above it. @param {string} path @param {Uint8Array} content */
  add(path, content) {
    const names = this.names(path);
    for (let depth = 1; depth < names.length; depth++) {
      const above = names.slice(0, depth);
      if (!this.has(above)) this.put(above, new Map());
    }
    this.put(names, { content });
  }
}

/** @param {string[]} names */
const last = (names) => names[names.length - 1];
