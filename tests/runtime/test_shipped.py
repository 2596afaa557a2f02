"""The built site's own files, run under Node.js with the tests laid beside them."""

import gzip
import json
import shutil
from collections import Counter

import pytest

from builder.languages import asset_folders, build_languages
from builder.paths import ROOT
from builder.payload import Payload, library
from builder.payload.headless import run_payload
from builder.payload.pack import pack

ROLES = ("python", "pygame", "memory", "library", "app")
LIBRARY_FOR_TESTS = ("_weakrefset", "bisect", "contextlib", "copy", "random", "weakref")
DESKTOP_TESTS = {"test_desktop", "test_pictures", "test_shot_command"}
MOST_LEFT_OUT = 0.03
BUDGET_BYTES = 3_575_000  # half of plain Pyodide with pygame-ce
NOT_BEFORE_PLAY = ("*.pack.gz", "*-512-*", "*-192-*", "*-180-*", "preview-*")


def suite_modules(folder):
    files = (it for it in (ROOT / folder).rglob("test_*.py") if it.stem not in DESKTOP_TESTS)
    return sorted(".".join(file.relative_to(ROOT).with_suffix("").parts) for file in files)


def outcomes(site, folder, modules):
    files = {"/app/main.py": f"from tests.runtime.inside.suite import run\nrun({modules})".encode()}
    for pattern in ("tests/**/*.py", "tests/**/*.txt", "tests/**/*.jsonl", "bench/*.py"):
        files |= {f"/app/{it.relative_to(ROOT)}": it.read_bytes() for it in ROOT.glob(pattern)}
    for name, file in build_languages(asset_folders()).packs.items():
        files[f"/app/assets/cabinet/generated/{name}"] = file.read_bytes()
    files |= {f"/app/{it}.pyc": library.compiled()[f"/lib/{it}.pyc"] for it in LIBRARY_FOR_TESTS}
    (folder / "tests.gz").write_bytes(gzip.compress(pack(files), 1))
    for role in ROLES:
        [file] = site.glob(f"files/{role}-*.gz")
        shutil.copy(file, folder / f"{role}.gz")
    manifest = {"files": {role: {"url": f"{role}.gz"} for role in (*ROLES, "tests")}}
    lines = run_payload(Payload(manifest, {}), folder).splitlines()
    return dict(json.loads(line) for line in lines if line.startswith('["tests.'))


@pytest.mark.parametrize(
    "modules",
    [
        suite_modules("tests/games"),
        [*suite_modules("tests/cabinet"), "tests.golden.test_golden", "tests.runtime.inside.tours"],
        ["tests.runtime.inside.heap"],
    ],
    ids=["games", "cabinet", "heap"],
)
def test_the_headless_suite_passes_in_the_shipped_runtime(site, tmp_path, modules):
    results = outcomes(site, tmp_path, modules)
    counts = Counter(results.values())
    failed = {name: it for name, it in results.items() if it not in {"passed", "needs the desktop"}}
    assert not failed, "\n\n".join(f"{name}\n{trace}" for name, trace in failed.items())
    assert {name.rpartition(".")[0] for name in results} == set(modules)
    assert counts["needs the desktop"] <= MOST_LEFT_OUT * counts["passed"]


def test_a_failure_in_the_shipped_runtime_is_seen_and_readable(site, tmp_path):
    results = outcomes(site, tmp_path, ["tests.runtime.inside.faults"])
    wrong, unraised, broken = results.values()
    assert wrong.endswith("AssertionError")
    assert unraised.endswith("KeyError was not raised")
    assert 'File "/app/cabinet/art.py", line' in broken
    assert "in gradient" in broken
    assert broken.endswith("ValueError: invalid color name")


def test_the_size_budget(site):
    later = {file for pattern in NOT_BEFORE_PLAY for file in site.glob(f"files/{pattern}")}
    needed = {site / "index.html", *site.glob("files/*")} - later
    sizes = (
        file.stat().st_size if file.suffix == ".gz" else len(gzip.compress(file.read_bytes()))
        for file in needed
    )
    assert sum(sizes) <= BUDGET_BYTES
