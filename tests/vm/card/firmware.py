"""Plays the Pi's boot firmware, which QEMU lacks: it reads autoboot.txt and a system's files off the card.

The old bootloaders behave as Raspberry Pi's release notes tell. Where those are silent, they do worse.
"""

import gzip
import re
import struct
import subprocess
from datetime import UTC, datetime
from typing import NamedTuple

from tests.vm.machine import expect

SECTOR = 512
FEWEST_FAT32_CLUSTERS = 65525


class Bootloader(NamedTuple):
    chip: str
    built: str | None
    knows_trials: bool = True  # or it takes every line of autoboot.txt, whatever stands above it
    tells_partition: bool = True  # or it says 0, and not even that this is a trial

    def properties(self, partition, tryboot):
        """Of /chosen/bootloader."""
        told = {"partition": partition * self.tells_partition, "tryboot": tryboot * self.tells_partition}
        if self.built:
            told["build-timestamp"] = int(datetime.fromisoformat(self.built).replace(tzinfo=UTC).timestamp())
        return told


PI_3 = Bootloader("bcm2837", None)
OLD_PI_4 = Bootloader("bcm2711", "2022-04-26", knows_trials=False)
NEW_PI_4 = Bootloader("bcm2711", "2023-01-11")
OLD_PI_5 = Bootloader("bcm2712", "2024-04-05", tells_partition=False)


class CardFile:
    """A card, as the host can read and write it while no machine runs."""

    def __init__(self, path):
        self.path = path

    def span(self, partition):
        """Its first byte, and how many it has."""
        start, sectors = struct.unpack("<II", self.read(446 + 16 * (partition - 1) + 8, 8))
        return start * SECTOR, sectors * SECTOR

    def read(self, start, length):
        with self.path.open("rb") as card:
            card.seek(start)
            return card.read(length)

    def write(self, start, data):
        with self.path.open("r+b") as card:
            card.seek(start)
            card.write(data)

    def file(self, partition, name):
        """None if there is no such file."""
        copy = self._mcopy(partition, f"::{name}", "-")
        return None if copy.returncode else copy.stdout

    def put(self, partition, name, data):
        self._mcopy(partition, "-", f"::{name}", input=data, check=True)

    def is_valid_fat32(self, partition):
        """Hosts tell the kinds of FAT apart by the number of clusters."""
        boot = self.read(self.span(partition)[0], 40)
        per_cluster, reserved, tables, sectors, per_table = struct.unpack("<13xBHB15xII", boot)
        return (sectors - reserved - tables * per_table) // per_cluster >= FEWEST_FAT32_CLUSTERS

    def boot_partition(self, bootloader=NEW_PI_4, tryboot=False):
        """The last line counts, of those whose filter passes."""
        expect(bootloader.knows_trials or not tryboot, "this bootloader would look for a tryboot.txt")
        expect(bootloader != PI_3 or self.file(1, "config.txt") is not None, "a Pi 3 needs a config.txt")
        chosen, passes = None, True
        for line in self.file(1, "autoboot.txt").decode().split():
            if line.startswith("["):
                passes = line == "[all]" or (line == "[tryboot]" and tryboot) or not bootloader.knows_trials
            elif passes and line.startswith("boot_partition="):
                chosen = int(line.partition("=")[2])
        return chosen

    def boot_files(self, partition):
        """The kernel, the initramfs and the command line that the partition's config.txt asks for."""
        config = (self.file(partition, "config.txt") or b"").decode()
        expect(config, f"the bootloader chose partition {partition}, which is empty")
        kernel = self.file(partition, re.search(r"^kernel=(\S+)", config, re.MULTILINE)[1])
        initramfs = self.file(partition, re.search(r"^initramfs (\S+)", config, re.MULTILINE)[1])
        words = self.file(partition, "cmdline.txt").decode().strip()
        return gzip.decompress(kernel) if kernel.startswith(b"\x1f\x8b") else kernel, initramfs, words

    def _mcopy(self, partition, source, target, **more):
        command = ["mcopy", "-o", "-i", f"{self.path}@@{self.span(partition)[0]}", source, target]
        return subprocess.run(command, capture_output=True, **more)
