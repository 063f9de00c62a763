"""USB sticks as disk images, which the host formats, fills and reads without mounting them."""

import os
import struct
import subprocess
import tempfile
from pathlib import Path

from tests.vm.machine import expect

MEGABYTE, SECTOR = 2**20, 512
FORMATS = {
    "fat": ["mkfs.vfat"],
    "exfat": ["mkfs.exfat"],
    "ntfs": ["mkfs.ntfs", "--force", "--quick"],
    "ext4": ["mkfs.ext4"],
    "blank": ["true"],
}
TOOLS = ("mkfs.exfat", "mkfs.ntfs", "mcopy", "sfdisk", "tsk_recover")


def _run(*command, **more):
    environment = os.environ | {"LC_ALL": "C.UTF-8"}
    return subprocess.run(list(map(str, command)), check=True, capture_output=True, env=environment, **more)


class DiskImage:
    """Each partition is a format and its megabytes. The last is the one that a parent's computer shows."""

    def __init__(self, path, *partitions, table="dos"):
        """`table` is "dos", "gpt", which makes the first partition EFI's as a Mac does, or None."""
        self.path = path
        path.unlink(missing_ok=True)
        path.touch()
        (self._format, self._megabytes), self._start = partitions[-1], 0
        if table is None:
            self._make(path, self._format, self._megabytes)
            return
        os.truncate(path, (sum(size for _, size in partitions) + 2) * MEGABYTE)
        script, start = [f"label: {table}"], 1
        for kind, size in partitions:
            gpt_type = "uefi" if start == 1 else "EBD0A0A2-B9E5-4433-87C0-68B6B72699C7"
            script.append(
                f"{start}MiB,{size}MiB,{gpt_type if table == 'gpt' else 'c' if kind == 'fat' else '7'}"
            )
            with tempfile.NamedTemporaryFile(dir=path.parent) as part:
                self._make(part.name, kind, size)
                _run("dd", f"if={part.name}", f"of={path}", "bs=1M", f"seek={start}", "conv=notrunc,sparse")
            self._start, start = start * MEGABYTE, start + size
        _run("sfdisk", path, input="\n".join(script).encode())

    def put(self, name, data):
        """FAT only. Its folder is made if need be."""
        image = ("-i", f"{self.path}@@{self._start}")
        for folder in reversed(Path(name).parents[:-1]):
            subprocess.run(["mmd", "-D", "s", *image, f"::{folder}"], capture_output=True)
        _run("mcopy", "-o", *image, "-", f"::{name}", input=data)

    def put_torn(self, name):
        """FAT only. A file that is listed, but whose clusters are free, as a pulled stick can leave it."""
        self.put(name, b"")
        with self.path.open("r+b") as disk:
            disk.seek(self._start)
            reserved, copies, sectors, sectors_32 = struct.unpack("<14xHB5xH12xI", disk.read(40))
            disk.seek(start := self._start + reserved * SECTOR)
            tables = disk.read(copies * (sectors or sectors_32) * SECTOR)
            self.put(name, bytes(5000))
            disk.seek(start)
            disk.write(tables)

    def files(self):
        """Every file that isn't empty, by its path."""
        with tempfile.TemporaryDirectory() as folder:
            if self._format == "fat":
                _run("mcopy", "-s", "-i", f"{self.path}@@{self._start}", "::", folder)
            else:
                _run("tsk_recover", "-a", "-f", "exfat", "-o", self._start // SECTOR, self.path, folder)
            found = (path for path in Path(folder).rglob("*") if path.is_file() and path.name[0] != "$")
            return {str(path.relative_to(folder)): path.read_bytes() for path in found}

    def expect_clean(self):
        """As a stick is only if it was unmounted before it was pulled out."""
        with tempfile.NamedTemporaryFile(dir=self.path.parent) as part:
            skip = f"skip={self._start // MEGABYTE}"
            _run(
                "dd",
                f"if={self.path}",
                f"of={part.name}",
                "bs=1M",
                skip,
                f"count={self._megabytes}",
                "conv=sparse",
            )
            check = subprocess.run([f"fsck.{self._format}", "-n", part.name], capture_output=True, text=True)
            exfat_dirty = self._format == "exfat" and part.read(SECTOR)[106] & 2  # which its fsck lets pass
        expect(check.returncode == 0 and not exfat_dirty, f"the stick needs repair: {check.stdout}")

    @staticmethod
    def _make(path, kind, megabytes):
        os.truncate(path, megabytes * MEGABYTE)
        _run(*FORMATS[kind], *(["-F", "32"] if kind == "fat" and megabytes >= 64 else []), path)
