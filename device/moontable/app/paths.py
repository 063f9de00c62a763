"""Where the settings, the saved games and the cache are, unless a command is told otherwise."""

import os
from pathlib import Path

import platformdirs

from moontable.hal.system.board import is_pi

BOOT = Path("/boot/firmware")
SERVICE_STATE = Path("/var/lib/moontable")


def config_file() -> Path:
    folder = BOOT if is_pi() and BOOT.is_dir() else platformdirs.user_config_path("moontable")
    return folder / "moontable.txt"


def own_state_dir() -> Path:
    return platformdirs.user_state_path("moontable")


def family_state_dir() -> Path:
    """The installed table's, if there is one. Only the service may write there."""
    return SERVICE_STATE if SERVICE_STATE.is_dir() else own_state_dir()


def stick_folder() -> Path:
    """On a desktop, making this folder is plugging in a USB stick."""
    return Path("~/moontable-stick").expanduser()


def cache_dir() -> Path:
    return Path(os.environ.get("CACHE_DIRECTORY") or platformdirs.user_cache_path("moontable"))
