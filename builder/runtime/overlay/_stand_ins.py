"""Spares every player two large modules, of which `dataclasses` and pygame use next to nothing."""

import sys
from importlib import import_module
from types import ModuleType
from typing import NoReturn


def _signature(*_: object, **__: object) -> NoReturn:
    raise ValueError  # `dataclasses` wants it only to make up a docstring, and does without.


def _unwrap(function: object) -> object:
    while not isinstance(function, type) and hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    return function


def import_with_stand_ins() -> None:
    """Code that imports `inspect` or `platform` afterwards gets the real one."""
    inspect = ModuleType("inspect")
    vars(inspect).update(signature=_signature, unwrap=_unwrap)
    # pygame imports `platform` only for its greeting, which is switched off.
    sys.modules.update(inspect=inspect, platform=ModuleType("platform"))
    import_module("dataclasses")
    import_module("pygame")
    del sys.modules["inspect"], sys.modules["platform"]
