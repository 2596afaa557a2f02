"""Everything taken from Pyodide that it does not promise, pinned to one build of it.

web/python/ also implements the imports of that build. docs/runtime.md says how to upgrade.
"""

import re
import zipfile
from pathlib import Path

from builder import node
from builder.cache import digest
from builder.errors import BuildError

BUILD_DIGEST = "5b15a9170576fe93"
OWN_PACKAGES = ("pyodide/", "_pyodide/", "webbrowser.py")
"""Python code that needs Pyodide's JavaScript."""


def wasm() -> Path:
    """CPython, compiled."""
    file = node.package("pyodide") / "pyodide.asm.wasm"
    if digest(file) != BUILD_DIGEST:
        raise BuildError(
            "This is not the build of Pyodide that builder/payload/pyodide.py describes. "
            "Run `npm ci`, or see 'Upgrading' in docs/runtime.md."
        )
    return file


def trampoline() -> bytes:
    """The small module through which CPython calls C functions of any number of arguments."""
    script = (node.package("pyodide") / "pyodide.asm.mjs").read_text()
    [digits] = re.findall(r'WebAssembly\.Module\(hexStringToUTF8Array\("(\w+)"', script)
    return bytes.fromhex(digits)


def standard_library() -> dict[str, bytes]:
    with zipfile.ZipFile(node.package("pyodide") / "python_stdlib.zip") as archive:
        names = (name for name in archive.namelist() if not name.startswith(OWN_PACKAGES))
        return {name: archive.read(name) for name in sorted(names) if not name.endswith("/")}
