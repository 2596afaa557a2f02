"""Runs test modules inside a site's runtime, and prints each outcome as a line of JSON."""

import json
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType

from _page import _describe

from cabinet import language, text
from tests.runtime.inside import little_pytest

DESKTOP_MODULES = """argparse ast builder builder.payload builder.payload.headless concurrent
    concurrent.futures hypothesis hypothesis.strategies cabinet.hosts.desktop"""


class NeedsDesktop(BaseException):
    pass


class Absent(ModuleType):
    """Stands for anything while tests are imported. A test that then uses it is left out."""

    importing = True

    def __call__(self, *_values, **_options):
        if Absent.importing:
            return self
        raise NeedsDesktop

    __getattr__ = __or__ = __ror__ = __call__


def outcome(test, arguments):
    try:
        little_pytest.call(test, arguments, {"tmp_path": Path("/")})
    except NeedsDesktop:
        return "needs the desktop"
    except Exception as error:
        return _describe(error)
    return "passed"


def run(module_names):
    lettering = ModuleType("cabinet.hosts.desktop.lettering")
    lettering.system_text = text.render
    sys.modules.update({name: Absent(name) for name in DESKTOP_MODULES.split()})
    sys.modules.update({"pytest": little_pytest, lettering.__name__: lettering})
    modules = [*map(import_module, module_names)]
    Absent.importing = False
    for module in modules:
        for name, test in vars(module).copy().items():
            if not name.startswith("test_") or isinstance(test, Absent):
                continue
            if shared_mark := vars(module).get("pytestmark"):
                shared_mark(test)
            for index, arguments in enumerate(little_pytest.cases(test)):
                print(json.dumps([f"{module.__name__}.{name}[{index}]", outcome(test, arguments)]))
                language.use(language.ENGLISH)
