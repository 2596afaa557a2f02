/** Cuts Python's module down to what its remaining table slots and exports reach. Run by trim.py. */
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [tool, python, pygame, out] = process.argv.slice(2);
/** @type {{default: typeof import("binaryen").default}} */
const { default: binaryen } = await import(pathToFileURL(`${tool}/index.js`).href);
/** @type {{modules: string[], slots: number[][], shared: number[][], exports: string[]}} */
const plan = JSON.parse(readFileSync(0, "utf8"));
const FIRST_SLOT = 1;

/** @param {number[][]} spans @param {number} number */
const within = (spans, number) => spans.some(([first, end]) => first <= number && number < end);

const module = binaryen.readBinary(readFileSync(python));
const { Features } = binaryen;
// Only what Pyodide already uses, so that no newer encoding is written.
module.setFeatures(
  Features.MutableGlobals |
    Features.NontrappingFPToInt |
    Features.BulkMemory |
    Features.BulkMemoryOpt |
    Features.SignExt |
    Features.ExceptionHandling |
    Features.ReferenceTypes |
    Features.Multivalue,
);

const exported = Array.from({ length: module.getNumExports() }, (_, index) =>
  binaryen.getExportInfo(module.getExportByIndex(index)),
);
const makers = new Set(plan.modules.map((name) => `PyInit_${name}`));
const cutMakers = new Set(exported.filter(({ name }) => makers.has(name)).map((it) => it.value));

// A slot keeps its number, which is a C function pointer. A function's name here is its number.
const table = binaryen.getElementSegmentInfo(module.getElementSegmentByIndex(0));
module.addFunction("cut", binaryen.none, binaryen.none, [], module.unreachable());
const slots = table.data.map((name, index) => {
  const inCutPart = within(plan.slots, FIRST_SLOT + index) && !within(plan.shared, Number(name));
  return inCutPart || cutMakers.has(name) ? "cut" : name;
});
module.removeElementSegment(table.name);
module.addActiveElementSegment(table.table, table.name, slots, module.i32.const(FIRST_SLOT));

const imported = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(pygame)));
const wanted = new Set([...plan.exports, ...imported.map(({ name }) => name)]);
for (const { name } of exported) if (!wanted.has(name)) module.removeExport(name);

module.runPasses(["remove-unused-module-elements"]);
writeFileSync(out, module.emitBinary());
