"""Firmware for a children's games table. `moontable.rules` is the library; all else is internal."""

from pathlib import Path

VERSION = "1.0.0"  # pyproject.toml and tools/deb.sh read it from here
ASSETS = Path(__file__).parent / "assets"
