/** Starts Python once, imports what every game needs, and saves its memory. Run by image.py. */
import { readFileSync, writeFileSync } from "node:fs";
import { Machine } from "../../web/python/machine.js";
import { unpack } from "../../web/python/pack.js";

const [whole, python, pygame, json, out] = process.argv.slice(2);
const plan = JSON.parse(json);
const DATA_ALIGNMENT = 16;
/** A C function's docstring follows its signature and this mark. */
const DOCSTRING = /(?<=\)\n--\n\n)[^\0]+/g;

// A stopped clock and no entropy, so that every build saves the same bytes.
Date.now = performance.now = () => 0;
const machine = new Machine();
const { memory } = machine;
machine.host.random_get = () => {};
for (const [path, content] of unpack(readFileSync(0))) machine.files.add(path, content);

await machine.loadPython(new WebAssembly.Module(readFileSync(python)));
// Only the whole module still has its first data, and the constructors that go with them.
const original = new Machine();
await original.loadPython(new WebAssembly.Module(readFileSync(whole)));
original.python.__wasm_call_ctors();
memory.bytes.set(original.memory.bytes);
wipe(plan.cutMemory);
wipe(docstrings());
const module = new WebAssembly.Module(readFileSync(pygame));
const { _PyRuntime, _PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET: offset } = original.python;
const layout = {
  memoryBase: machine.python.memalign(DATA_ALIGNMENT, plan.memoryBytes),
  tableSize: plan.tableSize,
  addresses: addresses(),
  heapEnd: 0,
  trampolineField: _PyRuntime.value + memory.ints(offset.value, 1)[0],
};
await machine.loadPygame(module, layout);
machine.pygame.__wasm_apply_data_relocs();
for (const name of plan.cutModules) {
  if (machine.pygame.forget_module(memory.putText(name, machine.python.malloc))) {
    throw new Error(`Python has no built-in module ${name}`);
  }
}
if (machine.pygame.start_python()) throw new Error("Python did not start");
const [error, modules] = JSON.parse(machine.askPython(JSON.stringify(["preload", plan.preloaded])));
if (error) {
  const lines = error.split("\n");
  throw new Error(
    `${lines.at(-1)} (${lines.findLast((/** @type {string} */ line) => line.includes('File "/app/'))?.trim()})`,
  );
}

wipe(plan.spentMemory);
machine.pygame.prepare_to_save();
layout.heapEnd = machine.python.sbrk(0);
writeFileSync(out, memory.bytes.subarray(0, layout.heapEnd));
console.log(JSON.stringify(layout));
console.log(JSON.stringify(modules));

/** @param {Iterable<number[]>} spans */
function wipe(spans) {
  for (const [start, end] of spans) memory.bytes.fill(0, start, end);
}

function docstrings() {
  const [start, end] = plan.docstrings;
  const text = Buffer.from(memory.bytes.subarray(start, end)).toString("latin1");
  return text
    .matchAll(DOCSTRING)
    .map(({ index, 0: it }) => [start + index, start + index + it.length]);
}

/** Where the data and functions are whose addresses pygame takes. */
function addresses() {
  const { table } = machine;
  const slots = new Map(Array.from({ length: table.length }, (_, slot) => [table.get(slot), slot]));
  const wanted = WebAssembly.Module.imports(module).filter((item) => item.module !== "env");
  /** @param {any} target */
  const address = (target) => target.value ?? slots.get(target);
  return Object.fromEntries(wanted.map(({ name }) => [name, address(machine.python[name])]));
}
