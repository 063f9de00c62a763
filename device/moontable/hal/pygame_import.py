"""Imports pygame without the two libraries that it takes if it finds them, and that the table never uses."""

import importlib
import sys

# They would add 17 MiB, and take the table past its 150. Debian's pygame always finds NumPy.
UNWANTED = ("numpy", "pkg_resources")


def import_pygame() -> None:
    hidden = [name for name in UNWANTED if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        importlib.import_module("pygame")
    finally:
        for name in hidden:
            del sys.modules[name]
