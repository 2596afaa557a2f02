/** The file calls of Emscripten's libc. Any other system call fails with ENOSYS. */
import { ERRNO, Refusal } from "./files.js";

/**
 * @typedef {import("./files.js").File} File
 * @typedef {import("./files.js").Folder} Folder
 * @typedef {{entry: File | Folder, path: string, at: number, flags: number}} Handle
 * @typedef {Record<string, (...values: any[]) => unknown>} Calls
 */

const OPEN = { ACCESS: 3, CREATE: 64, EXCLUSIVE: 128, TRUNCATE: 512, APPEND: 1024, FOLDER: 65536 };
const AT = { CURRENT_FOLDER: -100, REMOVE_FOLDER: 512 };
const GET_FLAGS = 3;
const [STDOUT, STDERR] = [1, 2];
const STAT = { INTS: 24, MODE: 1, LINKS: 2, SIZE: 6, BLOCK_SIZE: 8, INODE: 22 };
const MODE = { FILE: 0o100666, FOLDER: 0o40777 };
const DIRENT = { BYTES: 280, LENGTH: 16, NAME: 19 };

/**
 * @param {import("./memory.js").Memory} memory
 * @param {import("./files.js").Files} files
 * @param {import("./files.js").Printer} print
 * @returns {Calls}
 */
export function fileImports(memory, files, print) {
  /** @type {(Handle | undefined)[]} The first three are the standard streams. */
  const handles = [0, 1, 2].map(() => ({ entry: emptyFile(), path: "", at: 0, flags: 0 }));
  /** @type {Map<File | Folder, number>} */
  const inodes = new Map();

  /** @param {number} fd */
  const handle = (fd) => handles[fd] ?? refuse(ERRNO.BADF);
  /** @param {File | Folder} entry */
  const asFile = (entry) => (entry instanceof Map ? refuse(ERRNO.ISDIR) : entry);
  /** @param {number} path @param {number} fd */
  const names = (path, fd = AT.CURRENT_FOLDER) =>
    files.names(
      memory.text(path) || refuse(ERRNO.NOENT),
      fd === AT.CURRENT_FOLDER ? files.current : handle(fd).path,
    );

  /** @param {File | Folder} entry @param {number} address */
  function stat(entry, address) {
    if (!inodes.has(entry)) inodes.set(entry, inodes.size + 1);
    const fields = memory.ints(address, STAT.INTS).fill(0);
    fields[STAT.MODE] = entry instanceof Map ? MODE.FOLDER : MODE.FILE;
    fields[STAT.LINKS] = 1;
    fields[STAT.SIZE] = entry instanceof Map ? 0 : entry.content.length;
    fields[STAT.INODE] = inodes.get(entry) ?? 0;
  }

  /**
   * Makes a call that goes through a list of buffers, and reports the bytes it moved.
   * @param {(fd: number, buffer: Uint8Array) => number} move
   * @returns {(fd: number, list: number, count: number, result: number) => void}
   */
  const scatter = (move) => (fd, list, count, result) => {
    let moved = 0;
    for (let index = 0; index < count; index++) {
      const [start, size] = memory.ints(list + 8 * index, 2);
      moved += move(fd, memory.bytes.subarray(start, start + size));
    }
    memory.ints(result, 1)[0] = moved;
  };

  /** @param {number} fd Prints the whole lines written to it so far. */
  function flush(fd) {
    const stream = asFile(handle(fd).entry);
    const end = stream.content.lastIndexOf("\n".charCodeAt(0));
    if (end < 0) return;
    print(new TextDecoder().decode(stream.content.subarray(0, end)), fd === STDERR);
    stream.content = stream.content.slice(end + 1);
    handle(fd).at = stream.content.length;
  }

  /** @type {Calls} */
  const calls = {
    __syscall_openat(fd, path, flags) {
      const where = names(path, fd);
      if (flags & OPEN.CREATE) {
        if (!files.has(where)) files.put(where, emptyFile());
        else if (flags & OPEN.EXCLUSIVE) refuse(ERRNO.EXIST);
      }
      const entry = flags & OPEN.FOLDER ? files.folder(where) : files.find(where);
      if (flags & OPEN.ACCESS) asFile(entry);
      if (flags & OPEN.TRUNCATE) resize(asFile(entry), 0);
      const free = handles.includes(undefined) ? handles.indexOf(undefined) : handles.length;
      handles[free] = { entry, path: `/${where.join("/")}`, at: 0, flags };
      return free;
    },
    fd_close(fd) {
      handle(fd);
      handles[fd] = undefined;
    },
    fd_read: scatter((fd, buffer) => {
      const open = handle(fd);
      const part = asFile(open.entry).content.subarray(open.at, open.at + buffer.length);
      buffer.set(part);
      open.at += part.length;
      return part.length;
    }),
    fd_write: scatter((fd, buffer) => {
      const open = handle(fd);
      const file = asFile(open.entry);
      if (open.flags & OPEN.APPEND) open.at = file.content.length;
      if (open.at + buffer.length > file.content.length) resize(file, open.at + buffer.length);
      file.content.set(buffer, open.at);
      open.at += buffer.length;
      if (fd === STDOUT || fd === STDERR) flush(fd);
      return buffer.length;
    }),
    fd_seek(fd, offset, whence, result) {
      const open = handle(fd);
      const end = open.entry instanceof Map ? 0 : open.entry.content.length;
      const target = [0, open.at, end][whence] + Number(offset);
      open.at = target >= 0 ? target : refuse(ERRNO.INVAL);
      memory.setLong(result, open.at);
    },
    fd_sync: (fd) => void handle(fd),
    __syscall_ftruncate64: (fd, size) => resize(asFile(handle(fd).entry), Number(size)),
    __syscall_fcntl64: (fd, command) =>
      command === GET_FLAGS ? handle(fd).flags : void handle(fd),
    __syscall_ioctl: () => refuse(ERRNO.NOTTY),
    __syscall_fstat64: (fd, result) => stat(handle(fd).entry, result),
    __syscall_stat64: (path, result) => stat(files.find(names(path)), result),
    __syscall_lstat64: (path, result) => stat(files.find(names(path)), result),
    __syscall_newfstatat: (fd, path, result) => stat(files.find(names(path, fd)), result),
    __syscall_faccessat: (fd, path) => void files.find(names(path, fd)),
    __syscall_readlinkat: (fd, path) => files.find(names(path, fd)) && refuse(ERRNO.INVAL),
    __syscall_getdents64(fd, address, room) {
      const open = handle(fd);
      const all = [...files.folder(files.names(open.path)).keys()];
      const batch = all.slice(open.at, open.at + Math.floor(room / DIRENT.BYTES));
      batch.forEach((name, index) => {
        const start = address + index * DIRENT.BYTES;
        memory.setLong(start, ++open.at);
        memory.ints(start + DIRENT.LENGTH, 1)[0] = DIRENT.BYTES; // The type is left unknown.
        memory.putText(name, () => start + DIRENT.NAME);
      });
      return batch.length * DIRENT.BYTES;
    },
    __syscall_getcwd(address, room) {
      memory.putText(files.current, (size) => (size > room ? refuse(ERRNO.RANGE) : address));
      return files.current.length;
    },
    __syscall_chdir(path) {
      files.folder(names(path));
      files.current = `/${names(path).join("/")}`;
    },
    __syscall_mkdirat(fd, path) {
      if (files.has(names(path, fd))) refuse(ERRNO.EXIST);
      files.put(names(path, fd), new Map());
    },
    __syscall_unlinkat(fd, path, flags) {
      const where = names(path, fd);
      if (!(flags & AT.REMOVE_FOLDER)) asFile(files.find(where));
      else if (files.folder(where).size) refuse(ERRNO.NOTEMPTY);
      files.remove(where);
    },
    __syscall_rmdir: (path) => calls.__syscall_unlinkat(AT.CURRENT_FOLDER, path, AT.REMOVE_FOLDER),
    __syscall_renameat(oldFd, oldPath, newFd, newPath) {
      const [from, to] = [names(oldPath, oldFd), names(newPath, newFd)];
      files.put(to, files.find(from));
      if (from.join("/") !== to.join("/")) files.remove(from);
    },
  };
  return Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, guard(name, call)]));
}

/** How a call reports an error: WASI's by its number, Emscripten's own by the negative. */
export const failure = (/** @type {string} */ name, /** @type {number} */ errno) =>
  name.startsWith("__syscall_") ? -errno : errno;

/** @param {string} name @param {Calls[string]} call @returns {Calls[string]} */
function guard(name, call) {
  return (...values) => {
    try {
      return call(...values);
    } catch (error) {
      if (error instanceof Refusal) return failure(name, error.errno);
      throw error;
    }
  };
}

/** @param {number} errno @returns {never} */
function refuse(errno) {
  throw new Refusal(errno);
}

/** @returns {File} */
const emptyFile = () => ({ content: new Uint8Array() });

/** @param {File} file @param {number} size */
function resize(file, size) {
  const content = new Uint8Array(size);
  content.set(file.content.subarray(0, size));
  file.content = content;
}
