"""Python's WebAssembly, without the parts that the app cannot reach."""

import json
import sys
from pathlib import Path

from builder import node
from builder.cache import cached, digest
from builder.payload import pyodide
from builder.payload.pyodide import Part

SCRIPT = Path(__file__).with_name("trim.mjs")


def trimmed_python(pygame: Path, cut: list[Part]) -> Path:
    python, binaryen = pyodide.wasm(), node.package("binaryen")
    plan = json.dumps(
        {
            "modules": [name for part in cut for name in part.modules.split()],
            "slots": [span for part in cut for span in part.slots],
            "shared": pyodide.SHARED_FUNCTIONS,
            "exports": pyodide.HOST_EXPORTS.split(),
        }
    )

    def make(draft: Path) -> None:
        print("Trimming Python to what the games can reach", file=sys.stderr)
        node.run_node(SCRIPT, binaryen, python, pygame, draft / "python.wasm", stdin=plan.encode())

    key = digest(pyodide.BUILD_DIGEST, binaryen / "package.json", pygame, SCRIPT, plan)
    return cached("python", key, make) / "python.wasm"
