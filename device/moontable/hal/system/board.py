"""Tells a Raspberry Pi from any other computer."""

import re
from pathlib import Path


def is_pi(proc: Path = Path("/proc")) -> bool:
    if _read(proc / "device-tree/model").startswith("Raspberry Pi"):
        return True
    # Other Arm boards have this line too, but fill it with zeros.
    revision = re.search(r"^Revision\s*:\s*([0-9a-f]+)\s*$", _read(proc / "cpuinfo"), re.MULTILINE)
    return revision is not None and int(revision[1], 16) != 0


def _read(path: Path) -> str:
    try:
        return path.read_text(errors="replace")
    except OSError:
        return ""
