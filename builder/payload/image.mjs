/** Starts Python once, imports what every game needs, and saves its memory. Run by image.py. */
import { readFileSync, writeFileSync } from "node:fs";
import { Machine } from "../../web/python/machine.js";
import { unpack } from "../../web/python/pack.js";

const [python, pygame, memoryBytes, tableSize, out, ...preloaded] = process.argv.slice(2);
const DATA_ALIGNMENT = 16;

// A stopped clock and no entropy, so that every build saves the same bytes.
Date.now = performance.now = () => 0;
const machine = new Machine();
machine.host.random_get = () => {};
for (const [path, content] of unpack(readFileSync(0))) machine.files.add(path, content);

await machine.loadPython(new WebAssembly.Module(readFileSync(python)));
machine.python.__wasm_call_ctors();
const module = new WebAssembly.Module(readFileSync(pygame));
const { _PyRuntime, _PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET: offset } = machine.python;
const layout = {
  memoryBase: machine.python.memalign(DATA_ALIGNMENT, Number(memoryBytes)),
  tableSize: Number(tableSize),
  addresses: addresses(),
  heapEnd: 0,
  trampolineField: _PyRuntime.value + machine.memory.ints(offset.value, 1)[0],
};
await machine.loadPygame(module, layout);
machine.pygame.__wasm_apply_data_relocs();
if (machine.pygame.start_python()) throw new Error("Python did not start");
const [error] = JSON.parse(machine.askPython(JSON.stringify(["preload", preloaded])));
if (error) throw new Error(error.split("\n").at(-1));

layout.heapEnd = machine.python.sbrk(0);
writeFileSync(out, machine.memory.bytes.subarray(0, layout.heapEnd));
console.log(JSON.stringify(layout));

/** Where the data and functions are whose addresses pygame takes. */
function addresses() {
  const { table } = machine;
  const slots = new Map(Array.from({ length: table.length }, (_, slot) => [table.get(slot), slot]));
  const wanted = WebAssembly.Module.imports(module).filter((item) => item.module !== "env");
  /** @param {any} target */
  const address = (target) => target.value ?? slots.get(target);
  return Object.fromEntries(wanted.map(({ name }) => [name, address(machine.python[name])]));
}
