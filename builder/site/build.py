"""One build, from the checkout to a folder of static files."""

import shutil
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import games
from builder.cache import digest
from builder.languages import Languages, build_languages, install_languages
from builder.node import find_node
from builder.paths import ROOT
from builder.payload import Payload, write_payload, write_preview
from builder.site import cards, output, page, pictures, portability, scripts, stage
from builder.site.files import add_file
from cabinet.game import Game
from cabinet.paths import CABINET_ASSETS

TITLE = "Pocket Arcade"
FILES = "files/"  # everything named by its content; web/worker/index.js knows this name
PREVIEW = "preview/"  # the same under `pygbag .`; default.tmpl knows this name
GENERATED = "assets/cabinet/generated"


@dataclass(frozen=True)
class Options:
    out: Path
    games: str | None = None
    title: str | None = None
    url: str | None = None
    zip: bool = False
    # The checkout's own build: `out` holds nothing else, and `pygbag .` is set up too.
    for_checkout: bool = False


def build_site(options: Options) -> None:
    archive = options.out.with_name(f"{options.out.name}.zip")
    # Refuse before the slow part.
    if not options.for_checkout:
        output.earlier_files(options.out)
    if options.zip:
        output.check_zip(archive)
    names = stage.choose_games(options.games)
    find_node()

    with tempfile.TemporaryDirectory(prefix="pocket-arcade-") as scratch:
        app, draft = Path(scratch, "arcade"), Path(scratch, "site")
        stage.stage(names, app)
        portability.check_games(app)
        chosen = [games.catalogue()[name] for name in names]
        languages = build_languages(stage.asset_folders(names))
        (app / GENERATED).mkdir(parents=True)
        shutil.copy(languages.font, app / GENERATED)
        if options.title:
            (app / GENERATED / "title.txt").write_text(options.title, "utf-8")
        (draft / FILES).mkdir(parents=True)
        payload = write_payload(stage.pack(app), draft / FILES)
        _write_site(draft, options, chosen, payload, languages)
        output.publish(draft, options.out, owned=options.for_checkout)
        if options.zip:
            output.write_zip(draft, archive)
            print(f"Wrote {archive}", file=sys.stderr)
        if options.for_checkout:
            install_languages()
            _write_static(Path(scratch, "static"), chosen, languages)
        megabytes = sum((draft / name).stat().st_size for name in output.listing(draft)) / 1e6
    print(f"Built {options.out} ({', '.join(names)}; {megabytes:.1f} MB)", file=sys.stderr)


def _loading_page(
    files: Path, title: str, chosen: list[Game], payload: Payload, languages: Languages
) -> tuple[dict[str, object], str]:
    """Write what the page loads. Returns its settings (web/loading/site.d.ts) and its style."""
    bundles = scripts.bundles()
    font = add_file(files, "font.woff2", cards.web_font(languages.font))
    settings: dict[str, object] = {
        "folder": f"{files.name}/",
        "titles": cards.titles(title, chosen[0].assets if len(chosen) == 1 else CABINET_ASSETS),
        "cards": [cards.card(game, files) for game in chosen],
        "app": add_file(files, "app.js", bundles["app.js"].encode()),
        "manifest": payload.manifest,
    }
    face = (
        f"font-family:Arcade;font-weight:700;font-display:swap;src:url({files.name}/{font['url']})"
    )
    return settings, f"{bundles['page.css']}@font-face{{{face}}}"


def _write_site(
    draft: Path, options: Options, chosen: list[Game], payload: Payload, languages: Languages
) -> None:
    files = draft / FILES
    title = options.title or (chosen[0].title if len(chosen) == 1 else TITLE)
    settings, style = _loading_page(files, title, chosen, payload, languages)
    packs = {
        name: add_file(files, name, pack.read_bytes(), compress=True)
        for name, pack in sorted(languages.packs.items())
    }
    drawn = pictures.draw([file for game in chosen if (file := cards.poster(game))])
    urls = {
        file.name: FILES + add_file(files, file.name, file.read_bytes())["url"]
        for file in sorted(drawn.iterdir())
    }
    description = f"Play {', '.join(game.title for game in chosen)} in your browser, even offline."
    identity = page.Identity(title, description, options.url, urls)

    bundles = scripts.bundles()
    script = scripts.started(bundles["loading.js"], settings | {"onDemand": packs})
    html = page.index_html(identity, script, style)
    build_id = digest(html)
    unpacked = {
        file["url"]: file["size"] for file in (*payload.manifest["files"].values(), *packs.values())
    }
    # The large pictures are for installers and link previews, which are online.
    online_only = {url for name, url in urls.items() if name != "icon-64.png"}
    offline = [
        {"url": url, "lengths": [file.stat().st_size, unpacked.get(file.name)]}
        for file in sorted(files.iterdir())
        if (url := FILES + file.name) not in online_only
    ]
    texts = {
        "index.html": f"{html}<!-- build {build_id} -->\n",
        "sw.js": scripts.started(bundles["worker.js"], {"id": build_id, "files": offline}),
        page.MANIFEST: page.app_manifest(identity),
        "licences.txt": _licences(payload.licences | languages.licences),
    }
    for name, text in texts.items():
        (draft / name).write_text(text, "utf-8")


def _write_static(draft: Path, chosen: list[Game], languages: Languages) -> None:
    """What `pygbag .` serves beside its own pack: the runtime, with the whole standard library."""
    files = draft / PREVIEW
    files.mkdir(parents=True)
    settings, style = _loading_page(files, TITLE, chosen, write_preview(files), languages)
    settings |= {"onDemand": {}, "preview": {"style": style}}
    script = scripts.started(scripts.bundles()["loading.js"], settings)
    (files / "start.js").write_text(script, "utf-8")
    output.publish(draft, ROOT / "static", owned=True)


def _licences(texts: dict[str, str]) -> str:
    sections = (f"{name}\n{'=' * len(name)}\n\n{text.strip()}" for name, text in texts.items())
    # The mark tells browsers that this is UTF-8, which hosts do not say of a .txt file.
    return "\n\n\n".join(["\ufeffThis site includes the following works.", *sections]) + "\n"
