"""Tells a Raspberry Pi from any other computer, and says what its bootloader can do."""

import re
from datetime import UTC, date, datetime
from pathlib import Path
from typing import NamedTuple

from moontable.hal.system.kernel_files import read_bytes, read_text

PI_4, PI_5 = "brcm,bcm2711", "brcm,bcm2712"
PI_4_TRIES_UPDATES = date(2022, 10, 18)  # when its bootloader learnt [tryboot] and tryboot_a_b
PI_5_FINDS_TOUCH_DISPLAY_2 = date(2024, 7, 30)  # by report: the release notes don't say


class Board(NamedTuple):
    """A Pi 4 or 5 keeps its bootloader in an EEPROM, so it may be years older than the SD card."""

    model: str
    chips: tuple[str, ...]
    bootloader: date | None  # a Pi 3 has no date, nor has an early Pi 4
    partition: int  # that it started. A Pi 5 says 0 until 2024-05-13

    @property
    def can_try_updates(self) -> bool:
        return not self._older(PI_4, PI_4_TRIES_UPDATES)

    @property
    def may_miss_a_screen(self) -> bool:
        return self._older(PI_5, PI_5_FINDS_TOUCH_DISPLAY_2)

    def describe(self) -> list[str]:
        return [f"Board: {self.model}", f"Bootloader: {self.bootloader or 'no date'}"] if self.model else []

    def _older(self, chip: str, than: date) -> bool:
        return chip in self.chips and (self.bootloader or date.min) < than


def read_board(proc: Path = Path("/proc")) -> Board:
    tree = proc / "device-tree"
    built, partition = (
        int.from_bytes(read_bytes(tree / "chosen/bootloader" / name))
        for name in ("build-timestamp", "partition")
    )
    return Board(
        read_text(tree / "model").strip("\0"),
        tuple(read_text(tree / "compatible").split("\0")),
        datetime.fromtimestamp(built, UTC).date() if built else None,
        partition,
    )


def is_pi(proc: Path = Path("/proc")) -> bool:
    if read_text(proc / "device-tree/model").startswith("Raspberry Pi"):
        return True
    # Other Arm boards have this line too, but fill it with zeros.
    revision = re.search(r"^Revision\s*:\s*([0-9a-f]+)\s*$", read_text(proc / "cpuinfo"), re.MULTILINE)
    return revision is not None and int(revision[1], 16) != 0
