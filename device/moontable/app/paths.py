"""Where the settings, the saved games and the cache are, unless a command is told otherwise."""

import os
from pathlib import Path

from platformdirs import PlatformDirs
from platformdirs.api import PlatformDirsABC

from moontable.hal.system.board import is_pi
from moontable.hal.system.root_protocol import LIMITS_COPY

BOOT = Path("/boot/firmware")
SERVICE_STATE = Path("/var/lib/moontable")
SERVICE_LIMITS = Path("/var/lib/moontable-limits")
SERVICE_STORIES = Path("/var/lib/moontable-stories")


def config_file() -> Path:
    folder = BOOT if is_pi() and BOOT.is_dir() else _users_own().user_config_path
    return folder / "moontable.txt"


def own_state_dir() -> Path:
    return _users_own().user_state_path


def family_state_dir() -> Path:
    """The installed table's, if there is one. Only the service and its self-test write there."""
    return SERVICE_STATE if SERVICE_STATE.is_dir() else own_state_dir()


def limits_copy(state_dir: Path) -> Path:
    """The service has a second folder for it. Anybody else has named only one."""
    return (SERVICE_LIMITS if state_dir == SERVICE_STATE else state_dir) / LIMITS_COPY


def stories_dir(state_dir: Path) -> Path:
    """The service's are outside its state, which an update of the image copies."""
    return SERVICE_STORIES if state_dir == SERVICE_STATE else state_dir / "stories"


def stick_folder() -> Path:
    """On a desktop, making this folder is plugging in a USB stick."""
    return Path("~/moontable-stick").expanduser()


def cache_dir() -> Path:
    return Path(os.environ.get("CACHE_DIRECTORY") or _users_own().user_cache_path)


def runtime_dir() -> Path | None:
    """Only the service has one."""
    return Path(name) if (name := os.environ.get("RUNTIME_DIRECTORY")) else None


def _users_own() -> PlatformDirsABC:
    return PlatformDirs("moontable")
