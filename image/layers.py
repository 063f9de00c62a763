"""Runs the recipes. What each makes is a folder in the cache, which is made again when its inputs change."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
REPOSITORY = HERE.parent
RECIPES = HERE / "recipes"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "moontable-image"
MIRROR = os.environ.get("DEBIAN_MIRROR", "http://deb.debian.org/debian")
# Debian lacks these, or has one that is too old.
FROM_PYPI = re.compile("python3-(gpiozero|lgpio|rpi-lgpio)")
PASSED_ON = ("http_proxy", "https_proxy", "RASPBERRYPI_MIRROR", "RASPBERRYPI_KEY")
LAST_LINES = 15


class BuildError(Exception):
    """The text is all that a maker needs to read."""


class Layer(NamedTuple):
    """A finished folder, and a digest of all that went into it."""

    folder: Path
    key: str


Argument = Layer | Path | str


def make(
    name: str,
    title: str,
    recipe: Path,
    *arguments: Argument,
    reads: Iterable[Path] = (),
    keys: Path | None = None,
    on_host: bool = False,
) -> Layer:
    """The recipe is given an empty folder, and then `arguments`. It `reads` those files and folders too."""
    digest = hashlib.sha256(repr([*arguments, MIRROR, *map(os.environ.get, PASSED_ON[2:])]).encode())
    for file in _files([recipe, *reads, *([keys / "certificate.pem"] if keys else [])]):
        digest.update(file.name.encode() + file.read_bytes())
    layer, stamp = Layer(CACHE / name, digest.hexdigest()), CACHE / f"{name}.key"
    if layer.folder.is_dir() and stamp.exists() and stamp.read_text() == layer.key:
        print(f"{title}: cached", flush=True)
        return layer
    stamp.unlink(missing_ok=True)
    shutil.rmtree(layer.folder, ignore_errors=True)
    layer.folder.mkdir(parents=True)
    command = [recipe, layer, *arguments]
    run(title, command if on_host else in_workshop(command, keys), CACHE / f"{name}.log")
    stamp.write_text(layer.key)
    return layer


def in_workshop(command: Iterable[Argument], keys: Path | None = None) -> list[Argument]:
    """There the cache is /cache, the repository /moontable, and the signing key's folder /keys."""
    folders = {"moontable": REPOSITORY, "cache": CACHE} | ({"keys": keys} if keys else {})

    def as_seen_inside(argument: Argument) -> str:
        path = argument.folder if isinstance(argument, Layer) else argument
        for name, folder in folders.items():
            if isinstance(path, Path) and path.is_relative_to(folder):
                return str(Path("/", name, path.relative_to(folder)))
        return str(path)

    shared = [f"{name}={folder}" for name, folder in folders.items()]
    tree = CACHE / "tools/tree"
    return [sys.executable, HERE / "workshop.py", tree, *shared, "--", *map(as_seen_inside, command)]


def run(title: str, command: Iterable[Argument], log: Path) -> None:
    words = [str(word.folder if isinstance(word, Layer) else word) for word in command]
    environment = {name: os.environ[name] for name in PASSED_ON if name in os.environ}
    environment |= {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "LC_ALL": "C.UTF-8", "DEBIAN_MIRROR": MIRROR}
    with log.open("w") as output, _timed(title) as started:
        with subprocess.Popen(
            words, stdin=subprocess.DEVNULL, stdout=output, stderr=output, env=environment, umask=0o22
        ) as job:
            while job.poll() is None:
                time.sleep(0.2)
                _show_progress(title, started, log)
        if job.returncode:
            ending = "\n".join(log.read_text(errors="replace").splitlines()[-LAST_LINES:])
            raise BuildError(f"{ending}\n\n{title}: failed. The whole log is {log}")


def tools() -> Layer:
    recipe = RECIPES / "tools.sh"
    return make("tools", "Tools", recipe, MIRROR, reads=[RECIPES / "chroot.sh"], on_host=True)


def gpio_libraries(architecture: str) -> Layer:
    return make(f"gpio-{architecture}", "GPIO libraries", RECIPES / "gpio.sh", architecture)


def package() -> Layer:
    sources = [
        REPOSITORY / name for name in ("assets", "debian", "device/moontable", "systemd", "tools/deb.sh")
    ]
    return make("package", "The table's package", RECIPES / "package.sh", reads=sources)


def dependencies() -> list[str]:
    """The package's, as its control file has them."""
    control = (REPOSITORY / "debian/control").read_text()
    return re.findall(r"^ ([a-z][^,\n]*),$", control.split("Description:")[0], re.MULTILINE)


def root() -> Layer:
    names = [need.split()[0] for need in dependencies() if not FROM_PYPI.match(need)]
    wanted = ",".join([*names, "python3-colorzero"])
    return make("root", "Debian for arm64, the slowest step", RECIPES / "root.sh", MIRROR, wanted)


def board(name: str) -> Layer:
    reads = [HERE / "boards", RECIPES / "early_modules.sh"]
    return make(f"board-{name}", "Kernel and firmware", RECIPES / "board.sh", name, reads=reads)


def system() -> Layer:
    parts = root(), gpio_libraries("arm64"), package()
    reads = [HERE / name for name in ("root_helper", "overlay", "pictures.py")]
    return make("system", "The system", RECIPES / "system.sh", *parts, reads=reads)


def update(system: Layer, board: Layer, keys: Path, name: str = "update") -> Layer:
    recipe, kind = RECIPES / "update.sh", board.folder.name.removeprefix("board-")
    return make(name, "The update", recipe, system, board, kind, reads=[HERE / "init"], keys=keys)


def card(system: Layer, board: Layer, update: Layer, name: str = "card") -> Layer:
    reads = [HERE / "drive", HERE / "genimage.cfg"]
    return make(name, "The card", RECIPES / "card.sh", system, board, update, reads=reads)


def _files(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        found = sorted(path.rglob("*")) if path.is_dir() else [path]
        yield from (file for file in found if file.is_file() and "__pycache__" not in file.parts)


@contextmanager
def _timed(title: str) -> Iterator[float]:
    started = time.monotonic()
    if not sys.stdout.isatty():
        print(f"{title} ...", flush=True)
    try:
        yield started
    finally:
        if sys.stdout.isatty():
            print("\r\033[K", end="")
    print(f"{title}: {_since(started)}", flush=True)


def _show_progress(title: str, started: float, log: Path) -> None:
    if sys.stdout.isatty():
        latest = log.read_bytes()[-200:].decode(errors="replace").strip().splitlines()[-1:]
        line = f"{title}: {_since(started)}  {''.join(latest)}"
        print(f"\r\033[K{line[: shutil.get_terminal_size().columns - 1]}", end="", flush=True)


def _since(started: float) -> str:
    return "{}:{:02}".format(*divmod(round(time.monotonic() - started), 60))
