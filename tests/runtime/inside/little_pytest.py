"""As much of pytest as the games' tests use. The real one needs modules that a site leaves out."""

import re
from itertools import product
from types import SimpleNamespace


def _marker(kind):
    def with_values(*values, **_options):
        def note(test):
            vars(test).setdefault(kind, []).append(values)
            return test

        return note

    return with_values


mark = SimpleNamespace(**{kind: _marker(kind) for kind in ("parametrize", "skipif", "usefixtures")})


def fixture(function):
    return function


def fail(reason):
    raise AssertionError(reason)


class approx:
    def __init__(self, expected, rel=None, abs=None):
        self.expected, self.limits = expected, (rel, abs)

    def __eq__(self, actual):
        expected, (share, margin) = self.expected, self.limits
        if isinstance(expected, int | float):
            share = 1e-6 if share is None and margin is None else share or 0
            allowed = max(share * abs(expected), 1e-12 if margin is None else margin)
            return actual == expected or abs(actual - expected) <= allowed
        return list(actual) == [approx(each, *self.limits) for each in expected]


class raises:
    def __init__(self, kind, match=""):
        self.kind, self.match = kind, match

    def __enter__(self):
        return self

    def __exit__(self, _kind, error, _trace):
        assert error, f"{self.kind.__name__} was not raised"
        return isinstance(error, self.kind) and re.search(self.match, str(error))


class MonkeyPatch:
    def __init__(self):
        self.originals = []

    def setattr(self, owner, name, value):
        self.originals.append((owner, name, getattr(owner, name)))
        setattr(owner, name, value)

    def undo(self):
        for original in reversed(self.originals):
            setattr(*original)


def cases(test):
    """The arguments of each call."""
    tables = []
    for names, rows in vars(test).get("parametrize", ()):
        keys = names.replace(",", " ").split() if isinstance(names, str) else names
        tables.append([dict(zip(keys, row if keys[1:] else [row], strict=True)) for row in rows])
    return [dict(pair for row in rows for pair in row.items()) for rows in product(*tables)]


def call(test, arguments, fixtures):
    def given(function, known):
        code = function.__code__
        return function(**{name: known[name] for name in code.co_varnames[: code.co_argcount]})

    patch = MonkeyPatch()
    known = fixtures | arguments | {"monkeypatch": patch}
    try:
        for [name] in vars(test).get("usefixtures", ()):
            given(test.__globals__[name], known)
        given(test, known)
    finally:
        patch.undo()
