"""Node.js, and the npm packages that package-lock.json pins by version and hash."""

import json
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from builder.cache import cached, digest
from builder.errors import BuildError
from builder.paths import ROOT

LOCK = ROOT / "package-lock.json"
NODE_MAJOR = 26
GET_NODE = f"Install Node.js {NODE_MAJOR} from https://nodejs.org."


def package(name: str) -> Path:
    """A pinned package's folder: the checkout's if that is current, or else one in the cache."""
    pinned = json.loads(LOCK.read_bytes())["packages"][f"node_modules/{name}"]
    local = ROOT / "node_modules" / name
    about = local / "package.json"
    if about.is_file() and json.loads(about.read_bytes())["version"] == pinned["version"]:
        return local
    scope = "--include=dev" if pinned.get("dev") else "--omit=dev"
    folder = cached("npm", digest(LOCK, scope), lambda draft: _install(draft, scope))
    return folder / "node_modules" / name


def run_node(script: Path, *arguments: str | Path, stdin: bytes = b"") -> bytes:
    """Run a script and return what it prints. Pass it `package()` folders as arguments."""
    command = [find_node(), script, *arguments]
    result = subprocess.run(command, input=stdin, capture_output=True, check=False)
    if result.returncode:
        raise BuildError(f"{script.name} failed: {_cause(result.stderr)}")
    return result.stdout


def _install(folder: Path, scope: str) -> None:
    find_node()  # npm's own complaints about an old Node.js are obscure.
    print("Installing the pinned npm packages", file=sys.stderr)
    for file in (LOCK, ROOT / "package.json"):
        shutil.copy(file, folder)
    command = [_tool("npm"), "ci", scope, "--ignore-scripts", "--no-audit", "--no-fund"]
    result = subprocess.run(command, cwd=folder, capture_output=True, check=False)
    if result.returncode:
        raise BuildError(
            f"npm could not install the build's packages ({_cause(result.stderr)}). "
            "Check the network and npm's registry setting, then build again."
        )


@cache
def find_node() -> str:
    node = _tool("node")
    version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip()
    if int(version.removeprefix("v").partition(".")[0] or 0) < NODE_MAJOR:
        raise BuildError(f"{node} ({version}) is too old. {GET_NODE}")
    return node


def _tool(name: str) -> str:
    found = shutil.which(name)
    if found is None:
        raise BuildError(f"{name} was not found. {GET_NODE}")
    return found


def _cause(stderr: bytes) -> str:
    """The line of a tool's output that is most likely to name what went wrong."""
    lines = stderr.decode(errors="replace").strip().splitlines() or ["no message"]
    blamed = (line for line in lines if "Error:" in line or line.startswith("npm error"))
    return next(blamed, lines[-1]).strip()
