"""Everything taken from Pyodide that it does not promise, pinned to one build of it.

web/python/ also implements the imports of that build. docs/runtime.md says how to upgrade.
"""

import re
import zipfile
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from builder import node
from builder.cache import digest
from builder.errors import BuildError
from builder.payload.wasm import export_names

BUILD_DIGEST = "5b15a9170576fe93"
OWN_PACKAGES = ("pyodide/", "_pyodide/", "ctypes/", "webbrowser.py")
"""Python code that needs Pyodide's JavaScript."""

type Span = tuple[int, int]
"""From the first number up to, but without, the second."""


@dataclass(frozen=True)
class Part:
    """Built-in modules that can be cut out together, and what nothing else refers to.

    The linker laid out each library's table slots and data in one piece, so a part is a few spans.
    """

    modules: str
    slots: tuple[Span, ...] = ()
    memory: tuple[Span, ...] = ()


UNUSABLE = Part(
    # Pyodide's bridge to its JavaScript, ctypes (which needs that), CPython's tests, and libc++.
    """_ctypes _remote_debugging _testbuffer _testcapi _testclinic _testclinic_limited
    _testinternalcapi _testlimitedcapi _xxtestfuzz xxsubtype""",
    ((4, 148), (2235, 2429), (3026, 3039), (4072, 5325), (6622, 6623), (7704, 8733)),
    ((2125380, 2143152), (3000544, 3148168), (3583648, 3587488), (3695032, 3733536)),
)
OPTIONAL = (
    Part("_asyncio", ((2782, 2869),)),
    Part("_bz2", ((2430, 2445), (7651, 7653))),
    Part(
        """_codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw
        _multibytecodec""",
        ((3772, 3910),),
        ((800416, 1389792), (3631020, 3689264)),
    ),
    Part("_decimal", ((3278, 3478), (6457, 6465))),
    Part("_hmac _blake2 _md5 _sha1 _sha2 _sha3", ((2476, 2530), (3497, 3585))),
    Part("_lzma", ((2635, 2655), (6623, 6740)), ((2714756, 2740128),)),
    Part("_pickle", ((2956, 3001),)),
    Part("_socket mmap select termios", ((3938, 4072),)),
    Part("_sqlite3", ((2530, 2634), (6740, 7584)), ((2740256, 2770128), (3783184, 3797048))),
    Part("_zstd", ((2655, 2689), (7584, 7651)), ((2770144, 2783264),)),
    Part("pyexpat _elementtree", ((3585, 3772), (6465, 6609))),
    Part("unicodedata", ((3910, 3932),), ((1391136, 2097776),)),
)
SHARED_FUNCTIONS: tuple[Span, ...] = ((20, 21), (83, 84), (276, 4985), (7515, 7516), (12843, 14520))
"""CPython's core and libc. Such a function's slot may lie in any part, and is never cut.

The three single ones are small functions of theirs that the optimiser merged with a part's.
"""
SPENT_MEMORY: tuple[Span, ...] = ((2264160, 2712560), (2827936, 2962400))
"""Frozen modules, read only while Python starts, and the tables of libc's uncalled `iconv`."""
DOCSTRINGS: Span = (476000, 2259496)
HOST_EXPORTS = "memory __indirect_function_table emscripten_stack_init malloc memalign sbrk"
"""What web/python/ and image.mjs use."""


def parts_to_cut(imported: Collection[str]) -> list[Part]:
    unused = (part for part in OPTIONAL if set(part.modules.split()).isdisjoint(imported))
    return [UNUSABLE, *unused]


def wasm() -> Path:
    """CPython, compiled."""
    file = node.package("pyodide") / "pyodide.asm.wasm"
    if digest(file) != BUILD_DIGEST:
        raise BuildError(
            "This is not the build of Pyodide that builder/payload/pyodide.py describes. "
            "Run `npm ci`, or see 'Upgrading' in docs/runtime.md."
        )
    return file


def built_in_modules() -> set[str]:
    """Those written in C. All but the first four export a function that makes them."""
    made = re.findall(r"PyInit_(\w+)", " ".join(export_names(wasm().read_bytes())))
    always = {"builtins", "marshal", "sys", "_warnings"}
    return (always | set(made)) - {"_pyodide_core", "_testcapi_datetime"}


def trampoline() -> bytes:
    """The small module through which CPython calls C functions of any number of arguments."""
    script = (node.package("pyodide") / "pyodide.asm.mjs").read_text()
    [digits] = re.findall(r'WebAssembly\.Module\(hexStringToUTF8Array\("(\w+)"', script)
    return bytes.fromhex(digits)


def standard_library() -> dict[str, bytes]:
    with zipfile.ZipFile(node.package("pyodide") / "python_stdlib.zip") as archive:
        names = (name for name in archive.namelist() if not name.startswith(OWN_PACKAGES))
        return {name: archive.read(name) for name in sorted(names) if name.endswith(".py")}
