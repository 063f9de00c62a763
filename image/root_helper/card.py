"""Where the card's parts are, as the initramfs left them, and the few ways in which they are changed."""

import fcntl
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from moontable.hal.system.board import read_board
from moontable.hal.system.root_protocol import STATUS

PARTITIONS = {"a": 2, "b": 3}  # of the two systems
TRYBOOT = "--reboot-argument=0 tryboot"


class Card:
    """The running card. A test gives it another root, and stands in for `run` and `start`."""

    def __init__(self, root: Path = Path("/")) -> None:
        self.root = root
        self.board = read_board(root / "proc")
        self.devices = root / "dev/card"  # settings, a, b and data
        self.settings = root / "boot/firmware"
        self.system = root / "run/initramfs/system"
        self.data = root / "data"
        self.status = root / STATUS.relative_to("/")
        self.other_mount = self.status.with_name("other")
        self.trial_mark = self.status.with_name("trial")
        self.booted = self.status.with_name("system").read_text().strip().removeprefix("SYSTEM=")
        (self.other,) = set(PARTITIONS) - {self.booted}

    @property
    def on_trial(self) -> bool:
        return self.trial_mark.exists()

    @property
    def version(self) -> str:
        return (self.root / "usr/lib/moontable-card/version").read_text().strip()

    def run(self, *command: str | Path, text: str = "") -> int:
        """What it prints goes to the journal, since our own output may be the table's socket."""
        return subprocess.run(command, input=text, text=True, stdout=sys.stderr).returncode

    def start(self, *command: str | Path) -> subprocess.Popen[str]:
        pipe = subprocess.PIPE
        return subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=pipe, stderr=pipe, errors="replace")

    def output(self, *command: str) -> str:
        with self.start(*command) as process:
            return process.communicate()[0].strip()

    def must(self, *command: str | Path, text: str = "") -> None:
        if status := self.run(*command, text=text):
            raise OSError(f"`{' '.join(map(str, command))}` ended with status {status}")

    def restart(self, *options: str) -> None:
        self.must("systemctl", "reboot", "--no-block", *options)

    @contextmanager
    def writable(self, mount: Path) -> Iterator[None]:
        with self.status.with_name("writing").open("w") as turn:
            fcntl.flock(turn, fcntl.LOCK_EX)  # or one writer would close the drive on another
            self.must("mount", "-o", "remount,rw", mount)
            try:
                yield
            finally:
                self.run("mount", "-o", "remount,ro", mount)

    @contextmanager
    def other_system(self, access: Literal["ro", "rw"]) -> Iterator[Path]:
        self.other_mount.mkdir(exist_ok=True)
        self.must("mount", "-t", "vfat", "-o", access, self.devices / self.other, self.other_mount)
        try:
            yield self.other_mount
        finally:
            self.must("umount", self.other_mount)

    def put(self, path: Path, data: bytes) -> bool:
        """Into a file at the top of a drive. Whether that changed it."""
        if path.exists() and path.read_bytes() == data:
            return False
        with self.writable(path.parent):
            overwrite(path, data)
        return True


def overwrite(path: Path, data: bytes) -> None:
    """FAT has no journal. But a file that keeps its length keeps its clusters, so a cut can't break it."""
    with os.fdopen(os.open(path, os.O_RDWR | os.O_CREAT, 0o644), "r+b") as file:
        file.write(data)
        file.truncate()
        file.flush()
        os.fsync(file.fileno())
        # A worn card may take a write and drop it, so ask the card itself.
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
    if path.read_bytes() != data:
        raise OSError(f"{path} does not read back as it was written")
