"""Python's end of the bridge to the page. It runs only in the browser's runtime.

Calls cross in JSON, as [name, arguments], and come back as [error, result].
"""

import gc
import importlib.machinery
import io
import json
import os
import sys
from collections.abc import Callable
from types import ModuleType

from _bridge import ask  # type: ignore[import-not-found]
from _stand_ins import import_with_stand_ins  # type: ignore[import-not-found]

APP = "/app"
PREVIEW_PACK = "/app.apk"


def answer(question: str) -> str:
    name, values = json.loads(question)
    try:
        return _encode([None, _callable_by_page[name](*values)])
    except BaseException as error:
        return _encode([_describe(error), None])


def _describe(error: BaseException) -> str:
    """The traceback. The hook has a printer in C, for when `traceback` is not shipped."""
    original, sys.stderr = sys.stderr, io.StringIO()
    try:
        sys.__excepthook__(type(error), error, error.__traceback__)
        return sys.stderr.getvalue().rstrip()
    finally:
        sys.stderr = original


def _keep(function: Callable[..., object]) -> dict[str, int]:
    if not callable(function):
        raise TypeError(f"a {type(function).__name__} cannot be passed to the page")
    number = len(_callable_by_page)
    _callable_by_page[number] = function
    return {"callback": number}


def _page_function(name: str) -> Callable[..., object]:
    def call(*values: object) -> object:
        error, result = json.loads(ask(_encode([name, values])))
        if error:
            raise RuntimeError(f"page.{name} failed: {error}")
        return result

    return call


def _main(*page_functions: str) -> None:
    vars(_page).update({name: _page_function(name) for name in page_functions})
    if os.path.exists(PREVIEW_PACK):  # noqa: PTH110
        importlib.import_module("zipfile").ZipFile(PREVIEW_PACK).extractall("/")
        os.rename("/assets", APP)  # noqa: PTH104
        sys.path_importer_cache.pop(APP)  # It was looked for before it was there.
    os.chdir(APP)

    spec = importlib.machinery.PathFinder.find_spec("main", [APP])
    if spec is None or not isinstance(
        spec.loader, importlib.machinery.SourceFileLoader | importlib.machinery.SourcelessFileLoader
    ):
        raise FileNotFoundError("the app has no main.py")
    scope = vars(sys.modules["__main__"])
    scope["__file__"] = spec.origin
    exec(spec.loader.get_code("main") or "", scope)


def _preload(*modules: str) -> list[str]:
    """Runs while the site is built: whatever it leaves in memory is there when a player starts."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    sys.modules["page"] = _page
    sys.path.insert(0, APP)
    import_with_stand_ins()
    for module in modules:
        importlib.import_module(module)
    if "random" in sys.modules:
        raise ImportError("random was imported before the start, so every visit would share a seed")
    sys.path_importer_cache.clear()
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    gc.collect()
    gc.freeze()  # No collection need walk these objects again, in the middle of a frame.
    return [*sys.modules]


_page = ModuleType("page")
_encode = json.JSONEncoder(default=_keep, allow_nan=False, check_circular=False).encode
_callable_by_page: dict[str | int, Callable[..., object]] = {"main": _main, "preload": _preload}
