"""What a Python file can import, and which names must be in use for it to do so."""

import ast
import re
from dataclasses import dataclass, field
from typing import NamedTuple

ALWAYS = ""
"""The key of the code that runs when a module is imported."""
NEVER = "elsewhere than on the web"
ON_THE_WEB = {"sys.platform": "emscripten", "os.name": "posix", "__name__": ""}
CATCHES_IMPORTS = re.compile(r"ImportError|ModuleNotFoundError|\bException\b")
WORD = re.compile(r"[\w.-]{1,40}")


class Import(NamedTuple):
    module: str
    line: int
    guarded: bool = False
    """The code copes with an ImportError."""
    guess: bool = False
    """In `from a import b`, `a.b` need not be a module."""


@dataclass
class Piece:
    imports: list[Import] = field(default_factory=list)
    names: set[str] = field(default_factory=set)
    """Attributes and imported names, which could mean a function of any module."""
    own_names: set[str] = field(default_factory=set)
    words: set[str] = field(default_factory=set)
    """Strings that could name an attribute, a module or an encoding."""

    def everything(self) -> set[str]:
        return self.names | self.own_names | self.words


type Outline = dict[str, Piece]
"""A module's pieces, by the name through which each is called."""


def outline(tree: ast.Module, package: str) -> Outline:
    reader = _Reader(package)
    reader.read(tree.body, ALWAYS, guarded=False)
    for piece in reader.pieces.values():
        starred = "*" in reader.imported
        piece.names |= {
            reader.imported.get(name, name)
            for name in piece.own_names
            if starred or name in reader.imported
        }
    return reader.pieces


class _Reader:
    def __init__(self, package: str) -> None:
        self.package = package
        self.pieces = {ALWAYS: Piece()}
        self.imported: dict[str, str] = {}

    def read(self, nodes: list[ast.stmt], key: str, guarded: bool, owner: str = ALWAYS) -> None:
        piece = self.pieces.setdefault(key, Piece())
        waiting: list[ast.AST] = [*nodes]
        while waiting:
            match node := waiting.pop():
                case ast.Name(name):
                    piece.own_names.add(name)
                case (
                    ast.Assign([ast.Name("__all__")])
                    | ast.AugAssign(ast.Name("__all__"))
                    | ast.Call(ast.Attribute(ast.Name("__all__")))
                ):
                    pass  # To offer a name is not to use it.
                case ast.Attribute(value, name):
                    piece.names.add(name)
                    waiting.append(value)
                case ast.Constant(str(text)):
                    piece.words.update([text] if WORD.fullmatch(text) else ())
                    piece.words.update(["namereplace"] if "\\N{" in text else ())
                case ast.Import() | ast.ImportFrom():
                    self._note_import(node, piece, guarded)
                case ast.If(test, body, otherwise) if (holds := _decide(test)) is not None:
                    waiting += body if holds else otherwise
                    self.read(otherwise if holds else body, NEVER, guarded)
                case ast.Try(body, handlers, otherwise, final) if any(map(_catches, handlers)):
                    self.read(body, key, True, owner)
                    waiting += [*handlers, *otherwise, *final]
                case ast.ClassDef(name, bases, keywords, body, decorators):
                    self.read(body, key, guarded, name)
                    waiting += [*bases, *keywords, *decorators]
                case ast.FunctionDef() | ast.AsyncFunctionDef() if key == ALWAYS:
                    self.read(node.body, _called_through(node, owner), guarded=False)
                    waiting += [node.args, *node.decorator_list]
                case _:
                    waiting += ast.iter_child_nodes(node)

    def _note_import(self, node: ast.Import | ast.ImportFrom, piece: Piece, guarded: bool) -> None:
        names = [alias.name for alias in node.names]
        if isinstance(node, ast.Import):
            piece.imports += [Import(name, node.lineno, guarded) for name in names]
            return
        above = self.package.rsplit(".", node.level - 1)[0] if node.level else None
        module = ".".join(filter(None, (above, node.module)))
        self.imported |= {alias.asname or alias.name: alias.name for alias in node.names}
        piece.names.update(alias.name for alias in node.names if alias.asname)
        piece.imports.append(Import(module, node.lineno, guarded))
        piece.imports += [Import(f"{module}.{name}", node.lineno, guarded, True) for name in names]


def _called_through(function: ast.FunctionDef | ast.AsyncFunctionDef, owner: str) -> str:
    if any("register" in ast.unparse(decorator) for decorator in function.decorator_list):
        return ALWAYS
    special = function.name.startswith("__") and function.name.endswith("__")
    return (owner or function.name) if special else function.name


def _catches(handler: ast.ExceptHandler) -> bool:
    return handler.type is None or bool(CATCHES_IMPORTS.search(ast.unparse(handler.type)))


def _decide(test: ast.expr) -> bool | None:
    """How a test of the platform comes out in a browser. None for any other test."""
    match test:
        case ast.Name("TYPE_CHECKING") | ast.Attribute(_, "TYPE_CHECKING"):
            return False
        case ast.Compare(left, [ast.Eq() | ast.NotEq() as sign], [ast.Constant(value)]):
            if (known := ON_THE_WEB.get(ast.unparse(left))) is not None:
                return (known == value) == isinstance(sign, ast.Eq)
    return None
