"""`build` and `serve`: the static site."""

import argparse
import os
from pathlib import Path
from urllib.parse import urlsplit

from builder.commands import Subparsers
from builder.paths import ROOT
from builder.project import project_folder

PORTS = range(1 << 16)


def register(subparsers: Subparsers) -> None:
    build = subparsers.add_parser(
        "build",
        help="build the site to publish",
        description="Build a static site that works wherever it is copied.",
    )
    _add_site_options(build)
    build.add_argument("--zip", action="store_true", help="also write DIR.zip, for itch.io")
    build.add_argument(
        "--url", type=_web_address, help="the site's public address, for link previews"
    )
    build.set_defaults(run=_build)

    serve = subparsers.add_parser(
        "serve",
        help="build the site and preview it",
        description="Build the site and preview it. After an edit, reloading the page rebuilds it.",
    )
    _add_site_options(serve)
    serve.add_argument("--port", type=_port, default=8000, metavar="N", help="default: 8000")
    serve.add_argument(
        "--lan", action="store_true", help="let phones on this network in, and show a QR code"
    )
    serve.set_defaults(run=_serve, zip=False, url=None)


def _add_site_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", type=Path, metavar="DIR", help="where the site goes (default: build/site)")
    add("--games", metavar="A,B", help="only these games; one alone opens directly")
    add("--title", help="the name of the launcher, the page and the installed app")
    add("--sources", type=Path, metavar="DIR", help="take the runtime's source archives from here")


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) not in PORTS:
        raise argparse.ArgumentTypeError(f"expected a number from 0 to {PORTS[-1]}")
    return int(text)


def _web_address(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in {"http", "https"} or not parts.netloc:
        raise argparse.ArgumentTypeError("expected an address such as https://example.org/arcade/")
    return text.removesuffix("index.html").rstrip("/") + "/"


def _out(arguments: argparse.Namespace) -> Path:
    out: Path = arguments.out or project_folder() / "build" / "site"
    return out.resolve()


def _build(arguments: argparse.Namespace) -> None:
    from builder.site.build import Options, build_site

    if arguments.sources:
        os.environ["POCKET_ARCADE_SOURCES"] = str(arguments.sources.resolve())
    options = Options(
        out=_out(arguments),
        games=arguments.games,
        title=arguments.title,
        url=arguments.url,
        zip=arguments.zip,
        for_checkout=arguments.out is None and project_folder() == ROOT,
    )
    build_site(options)


def _serve(arguments: argparse.Namespace) -> None:
    from builder.site.server import serve

    chosen = {name: getattr(arguments, name) for name in ("out", "games", "title", "sources")}
    build = [f"--{name}={value}" for name, value in chosen.items() if value is not None]
    serve(_out(arguments), build, port=arguments.port, lan=arguments.lan)
