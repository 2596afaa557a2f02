/**
 * Runs Pyodide's WebAssembly without Pyodide's JavaScript, whose 1.2 MB the arcade does not use.
 * What this folder assumes about Pyodide is checked by builder/payload/pyodide.py.
 */
import { clockImports } from "./clock.js";
import { ERRNO, Files } from "./files.js";
import { Memory } from "./memory.js";
import { failure, fileImports } from "./syscalls.js";

/**
 * @typedef {object} Layout Where pygame's module sits in Python's memory and function table.
 * @property {number} memoryBase
 * @property {number} tableSize
 * @property {Record<string, number>} addresses Of Python's data and functions that pygame points to.
 *   A function with no address here is added to the table.
 * @property {number} heapEnd
 * @property {number} trampolineField The address of Python's pointer to its trampoline.
 */

const MAX_HEAP_BYTES = 2 ** 31 - 65536;
const MAX_RANDOM_BYTES = 65536;
const LOGGED_LINES = 40;

/** @type {import("./files.js").Printer} */
const toConsole = (line, isError) => (isError ? console.warn(line) : console.log(line));

export class Machine {
  memory = new Memory();
  files = new Files();
  /** @type {Record<string, any>} */
  python = {};
  /** @type {Record<string, any>} */
  pygame = {};
  /** @type {(question: string) => string} */
  answer = () => "";
  /** @type {string[]} The latest of standard error, which explains a crash. */
  #complaints = [];

  constructor(print = toConsole) {
    const { memory } = this;
    /** @type {Record<string, (...values: any[]) => unknown>} */
    this.host = {
      ...clockImports(memory),
      ...fileImports(memory, this.files, (line, isError) => {
        if (isError) this.#complaints = [...this.#complaints, line].slice(-LOGGED_LINES);
        print(line, isError);
      }),
      random_get(address, size) {
        for (let done = 0; done < size; done += MAX_RANDOM_BYTES) {
          const end = address + Math.min(size, done + MAX_RANDOM_BYTES);
          crypto.getRandomValues(memory.bytes.subarray(address + done, end));
        }
      },
      environ_sizes_get(count, size) {
        memory.ints(count, 1)[0] = memory.ints(size, 1)[0] = 0;
      },
      environ_get() {},
      emscripten_get_heap_max: () => MAX_HEAP_BYTES,
      emscripten_resize_heap: (size) => size > 0 && size <= MAX_HEAP_BYTES && memory.growTo(size),
      _Py_emscripten_runtime: () => 0,
      _Py_CheckEmscriptenSignals_Helper: () => 0,
      _PyEM_TrampolineCall_JS: (slot, a, b, c) => this.table.get(slot)(a, b, c),
      _try_fcntl64: () => 0,
      __syscall_getuid32_js: () => 0,
      __syscall_umask_js: () => 0,
      _dlopen_js: () => 0,
      _emscripten_get_progname: (address) => memory.putText("python", () => address),
    };
  }

  /** @returns {WebAssembly.Table} */
  get table() {
    return this.python.__indirect_function_table;
  }

  /** @param {WebAssembly.Module} module */
  async loadPython(module) {
    const functions = lookUp((name) => this.host[name] ?? missing(name));
    const absent = lookUp(() => pointer(0));
    const imports = { env: functions, wasi_snapshot_preview1: functions, "GOT.func": absent };
    this.python = (await WebAssembly.instantiate(module, imports)).exports;
    this.memory.wasm = this.python.memory;
    this.python.emscripten_stack_init();
  }

  /** @param {WebAssembly.Module} module @param {Layout} layout */
  async loadPygame(module, { memoryBase, tableSize, addresses }) {
    /** @type {Record<string, unknown>} */
    const own = {
      __memory_base: memoryBase,
      __table_base: this.table.grow(tableSize),
      ask_page: (/** @type {number} */ text) => this.#send(this.answer(this.memory.text(text))),
    };
    const env = lookUp((name) => own[name] ?? this.python[name]);
    const known = lookUp((name) => pointer(addresses[name] ?? this.#addToTable(this.python[name])));
    const imports = { env, "GOT.mem": known, "GOT.func": known };
    this.pygame = (await WebAssembly.instantiate(module, imports)).exports;
  }

  /**
   * @param {WebAssembly.Module} pygame
   * @param {Map<string, Uint8Array>} image Memory by address, with `layout` and `trampoline`.
   */
  async restore(pygame, image) {
    const { layout: json, trampoline, ...stretches } = Object.fromEntries(image);
    /** @type {Layout} */
    const layout = JSON.parse(new TextDecoder().decode(json));
    if (!this.memory.growTo(layout.heapEnd)) throw new Error("There is too little memory.");
    await this.loadPygame(pygame, layout);
    const { bytes } = this.memory;
    for (const [address, content] of Object.entries(stretches)) bytes.set(content, Number(address));

    // Python calls C through this. Without wasm GC, it takes the slower way through JavaScript.
    const code = /** @type {Uint8Array<ArrayBuffer>} */ (trampoline);
    if (WebAssembly.validate(code)) {
      const { instance } = await WebAssembly.instantiate(code, { env: this.python });
      const slot = this.#addToTable(instance.exports.trampoline_call);
      this.memory.ints(layout.trampolineField, 1)[0] = slot;
    }
  }

  /** @param {string} question @returns {string} */
  askPython(question) {
    try {
      const answer = this.pygame.ask_python(this.#send(question));
      if (!answer) throw new Error("it could not answer");
      return this.memory.text(answer);
    } catch (cause) {
      throw new Error([`Python stopped: ${cause}`, ...this.#complaints].join("\n"), { cause });
    }
  }

  /** @param {unknown} target @returns {number} Its slot. */
  #addToTable(target) {
    // In WebKit, a slot filled by `grow(1, target)` cannot be called.
    const slot = this.table.grow(1);
    this.table.set(slot, target);
    return slot;
  }

  /** @param {string} text @returns {number} Its address, for C to free. */
  #send(text) {
    return this.memory.putText(text, (size) => {
      const address = this.python.malloc(size);
      if (!address) throw new RangeError("out of memory");
      return address;
    });
  }
}

/** @param {(name: string) => unknown} find @returns {WebAssembly.ModuleImports} */
const lookUp = (find) => new Proxy({}, { get: (_, name) => find(String(name)) });

/** @param {number} address */
const pointer = (address) => new WebAssembly.Global({ value: "i32", mutable: true }, address);

/** @param {string} name A function that Python imports and this host does not have. */
function missing(name) {
  if (/^(__syscall_|fd_|_mmap_js)/.test(name)) return () => failure(name, ERRNO.NOSYS);
  // Pyodide's hooks for sockets and for JavaScript objects.
  if (/^(_maybe_|__hiwire_deduplicate_new)/.test(name)) return () => null;
  return () => {
    throw new Error(`${name}() cannot be used in the browser`);
  };
}
