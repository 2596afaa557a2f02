"""index.html and the app manifest of a published site."""

import base64
import hashlib
import json
import re
from dataclasses import dataclass
from html import escape

from builder.paths import ROOT
from builder.site.pictures import PREVIEW_SIZE
from cabinet import theme

WITHOUT_SCRIPTS = """<h1>These games need JavaScript and a recent browser.</h1>
<p lang="zh-Hans">请启用 JavaScript，并使用较新的浏览器。</p>
<p lang="zh-Hant">請啟用 JavaScript，並使用較新的瀏覽器。</p>
<p lang="ja">JavaScript を有効にして、新しいブラウザで開いてください。</p>"""  # noqa: RUF001
MANIFEST = "manifest.webmanifest"


@dataclass(frozen=True)
class Identity:
    """How the site presents itself in tabs, on home screens and in shared links."""

    title: str
    description: str
    url: str | None
    pictures: dict[str, str]  # the address of each file of `pictures.draw`


def index_html(identity: Identity, script: str, style: str) -> str:
    parts = {
        "head": f"{_policy(script, style)}\n{_tags(identity)}\n<style>{style}</style>",
        "without-scripts": WITHOUT_SCRIPTS,
        "script": f"<script>{script}</script>",
    }
    template = (ROOT / "default.tmpl").read_text("utf-8")
    marked_part_or_comment = r"<!--([\w-]+)-->.*?<!--/\1-->|<!-- .*? -->\n"
    return re.sub(
        marked_part_or_comment, lambda it: parts[it[1]] if it[1] else "", template, flags=re.DOTALL
    )


def app_manifest(identity: Identity) -> str:
    icons = [
        {"src": identity.pictures[f"{kind}-{side}.png"], "sizes": f"{side}x{side}"}
        | {"type": "image/png", "purpose": purpose}
        for kind, side, purpose in (
            ("icon", 192, "any"),
            ("icon", 512, "any"),
            ("square", 512, "maskable"),
        )
    ]
    manifest = {
        "name": identity.title,
        "description": identity.description,
        "start_url": "index.html",  # Not every host serves a bare folder.
        "scope": "./",
        "display": "standalone",
        "background_color": theme.NIGHT,
        "theme_color": theme.NIGHT,
        "categories": ["games"],
        "icons": icons,
    }
    return json.dumps(manifest, ensure_ascii=False, indent=2)


def _policy(script: str, style: str) -> str:
    rules = [
        "default-src 'self'",
        f"script-src 'self' 'wasm-unsafe-eval' {_hash(script)}",
        f"style-src 'self' {_hash(style)}",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'none'",
    ]
    return f'<meta http-equiv="Content-Security-Policy" content="{"; ".join(rules)}">'


def _hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _tags(identity: Identity) -> str:
    pictures = identity.pictures
    shared = {
        "type": "website",
        "title": identity.title,
        "description": identity.description,
        "url": identity.url,
        "image": (identity.url or "") + pictures["preview.jpg"],
        "image:width": str(PREVIEW_SIZE[0]),
        "image:height": str(PREVIEW_SIZE[1]),
    }
    tags = [
        f"<title>{escape(identity.title)}</title>",
        f'<meta name="description" content="{escape(identity.description)}">',
        *(
            f'<meta property="og:{name}" content="{escape(value)}">'
            for name, value in shared.items()
            if value
        ),
        '<meta name="twitter:card" content="summary_large_image">',
        f'<link rel="icon" href="{pictures["icon-64.png"]}">',
        f'<link rel="apple-touch-icon" href="{pictures["square-180.png"]}">',
        f'<link rel="manifest" href="{MANIFEST}">',
        '<link rel="license" href="licences.txt">',
    ]
    return "\n".join(tags)
