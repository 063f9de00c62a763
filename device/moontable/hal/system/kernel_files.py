"""Reads the files of /proc and /sys, any of which may be missing, or go with its device.

pyudev would be no shorter for a screen's ports or its backlight, and can't be pointed at a test's folder.
"""

from pathlib import Path

CONNECTORS = Path("/sys/class/drm")


def read_bytes(path: Path) -> bytes:
    """Empty if it can't be read."""
    try:
        return path.read_bytes()
    except OSError:
        return b""


def read_text(path: Path) -> str:
    return read_bytes(path).decode(errors="replace")
