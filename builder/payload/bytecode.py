"""Compiles Python files ahead of time. The builder's Python and Pyodide's share one bytecode."""

import importlib.util
import marshal

from builder.errors import BuildError

PYC_HEADER = importlib.util.MAGIC_NUMBER + bytes(12)


def compiled(files: dict[str, bytes], optimize: int) -> dict[str, bytes]:
    """The same files, with a .pyc in place of each .py."""
    return dict(
        (f"{path}c", _pyc(path, content, optimize)) if path.endswith(".py") else (path, content)
        for path, content in files.items()
    )


def _pyc(path: str, source: bytes, optimize: int) -> bytes:
    try:
        code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
    except SyntaxError as error:
        name = path.split("/", 2)[-1]
        raise BuildError(f"{name}, line {error.lineno}: {error.msg}. Correct it.") from error
    return PYC_HEADER + marshal.dumps(code)
