"""A card in a folder, whose commands are noted, and played as far as the root helper can tell."""

import io
import json
import shutil
import subprocess

import pytest

from image.layers import HERE
from image.root_helper.card import Card
from image.root_helper.own_lines import HEADING, ROOM
from tests.vm.card.firmware import NEW_PI_4

SYSTEM_FILES = {
    "config.txt": b"arm_64bit=1\n%s\n%s" % (HEADING, b"\n" * ROOM),
    "cmdline.txt": b"quiet panic=3\n",
}


class FolderCard(Card):
    def __init__(self, root, booted="a", on_trial=False, bootloader=NEW_PI_4):
        shutil.rmtree(root / "proc", ignore_errors=True)
        told = bootloader.properties({"a": 2, "b": 3}[booted], on_trial)
        for name, data in {
            "run/moontable-card/system": f"SYSTEM={booted}\n".encode(),
            "usr/lib/moontable-card/version": b"1.0.0\n",
            "etc/rauc/system.conf": b"[system]\ncompatible=moontable-debian\n",
            "proc/device-tree/compatible": f"raspberrypi,some-model\0brcm,{bootloader.chip}\0".encode(),
            "proc/device-tree/model": b"Raspberry Pi of some model\0",
            **{f"proc/device-tree/chosen/bootloader/{name}": told[name].to_bytes(4) for name in told},
            "run/moontable-stick/top/new.raucb": b"a bundle",
            "dev/card/a": b"",
            "dev/card/b": b"",
        }.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(data)
        (root / "data").mkdir(exist_ok=True)
        if not (root / "boot/firmware").exists():
            shutil.copytree(HERE / "drive", root / "boot/firmware")
            (root / "run/initramfs/system").mkdir(parents=True)
            for name, data in SYSTEM_FILES.items():
                (root / "run/initramfs/system" / name).write_bytes(data)
        super().__init__(root)
        self.other_mount.mkdir(exist_ok=True)
        for mark in ("trial", "installed"):
            self.status.with_name(mark).unlink(missing_ok=True)
        if on_trial:
            self.trial_mark.touch()
        self.commands = []
        self.statuses = {}  # the next ones, by program
        self.rauc = {}  # status, output and complaints, by its first word

    def run(self, *command, text=""):
        self.commands.append(" ".join(map(str, command)).replace(str(self.root), ""))
        if statuses := self.statuses.get(command[0]):
            return statuses.pop(0)
        return subprocess.run(command).returncode if command[0] == "cp" else 0

    def start(self, *command):
        self.commands.append(" ".join(command[:2]))
        return FinishedProcess(*self.rauc[command[1]])

    def ran(self, beginning):
        return [command for command in self.commands if command.startswith(beginning)]

    def published(self):
        return json.loads(self.status.read_text())


class FinishedProcess(io.StringIO):
    def __init__(self, status, output, complaints):
        super().__init__(output)
        self.returncode, self.stdout, self._complaints = status, self, complaints

    def communicate(self):
        return self.read(), self._complaints


@pytest.fixture
def start_card(tmp_path):
    """Each call is a new start of the same card."""
    return lambda *arguments, **more: FolderCard(tmp_path, *arguments, **more)
