"""Where the arcade's own files are."""

from pathlib import Path

ROOT = Path(__file__).parent.parent
CABINET_ASSETS = ROOT / "assets" / "cabinet"
