"""The page's scripts and styles, bundled by esbuild."""

import json
from pathlib import Path

from builder.cache import cached, digest
from builder.node import LOCK, package, run_node
from builder.paths import ROOT

WEB = ROOT / "web"
BUNDLER = Path(__file__).with_name("bundle.mjs")


def bundles() -> dict[str, str]:
    """loading.js, app.js, worker.js and page.css."""
    sources = sorted(file for file in WEB.rglob("*") if file.suffix in {".js", ".css"})
    folder = cached(
        "page",
        digest(BUNDLER, LOCK, *sources),
        lambda out: run_node(BUNDLER, package("esbuild"), WEB, out),
    )
    return {file.name: file.read_text("utf-8").strip() for file in folder.iterdir()}


def started(bundle: str, settings: object) -> str:
    """A script that calls its bundle's `start(settings)`, and is safe inside a <script> element."""
    data = json.dumps(settings, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c")
    return f"(()=>{{{bundle}\nscript.start({data})}})()"
