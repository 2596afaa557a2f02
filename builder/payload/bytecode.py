"""Compiles Python files ahead of time. The builder's Python and Pyodide's share one bytecode.

Docstrings, functions' annotations and columns are left out: they are nearly half of the bytes.
Names, line numbers, assertions and the annotations of classes stay.
"""

import ast
import importlib.util
import marshal

from builder.errors import BuildError

PYC_HEADER = importlib.util.MAGIC_NUMBER + bytes(12)
UNKNOWN_COLUMN = -1


def compiled(files: dict[str, bytes]) -> dict[str, bytes]:
    """The same files, with a .pyc in place of each .py."""
    return dict(
        (f"{path}c", _pyc(path, content)) if path.endswith(".py") else (path, content)
        for path, content in files.items()
    )


def parse(path: str, source: bytes) -> ast.Module:
    try:
        return ast.parse(source, path)
    except SyntaxError as error:
        raise _refusal(path, error) from error


def _pyc(path: str, source: bytes) -> bytes:
    tree = parse(path, source)
    for node in ast.walk(tree):
        if "col_offset" in node._attributes:
            vars(node).update(col_offset=UNKNOWN_COLUMN, end_col_offset=UNKNOWN_COLUMN)
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            _drop_annotations(node)
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
            _empty_docstring(node.body)
    try:
        return PYC_HEADER + marshal.dumps(compile(tree, path, "exec", dont_inherit=True))
    except SyntaxError as error:
        raise _refusal(path, error) from error


def _drop_annotations(function: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
    if any("register" in ast.unparse(decorator) for decorator in function.decorator_list):
        return  # `singledispatch` reads them.
    function.returns = None
    takes = function.args
    for argument in (*takes.posonlyargs, *takes.args, *takes.kwonlyargs, takes.vararg, takes.kwarg):
        if argument:
            argument.annotation = None


def _empty_docstring(body: list[ast.stmt]) -> None:
    match body:
        case [ast.Expr(ast.Constant(str()) as docstring), *_]:
            docstring.value = ""


def _refusal(path: str, error: SyntaxError) -> BuildError:
    return BuildError(f"{path.split('/', 2)[-1]}, line {error.lineno}: {error.msg}. Correct it.")
