import errno
import socket
import tempfile
import threading
from functools import partial
from pathlib import Path

import pytest

from moontable.hal.devices import StickError
from moontable.hal.system import mounter
from moontable.hal.system.stick import BROKEN, NO_STICK, PULLED_OUT, WRONG_FORMAT, FolderStick, UsbStick
from moontable.hal.system.usb_disks import MOUNT_POINT, Volume, usb_disks

FAT, EXFAT, NTFS = ({"TYPE": kind} for kind in ("vfat", "exfat", "ntfs"))
EFI = FAT | {"PART_ENTRY_TYPE": "c12a7328-f81f-11d2-ba4b-00a0c93ec93b"}


@pytest.fixture
def chosen(tmp_path, monkeypatch):
    """The volume that would be mounted, of {name: (megabytes, what blkid says)}, plugged in in that order."""

    def choose(volumes, mounts=(), bus="usb2"):
        (tmp_path / "sys/block").mkdir(parents=True)
        for number, (name, (megabytes, _)) in enumerate(volumes.items()):
            folder = tmp_path / "sys/devices" / bus / name[:3] / (name if name[3:] else "")
            folder.mkdir(parents=True)
            for fact, value in (("dev", f"8:{number}"), ("size", megabytes * 2048), ("diskseq", number)):
                (folder / fact).write_text(f"{value}\n")
            if not name[3:]:
                (tmp_path / "sys/block" / name).symlink_to(f"../devices/{bus}/{name}")
        (tmp_path / "proc/self").mkdir(parents=True)
        lines = [f"1 0 8:{list(volumes).index(name)} / {place} rw\n" for name, place in mounts]
        (tmp_path / "proc/self/mountinfo").write_text("".join(lines))
        monkeypatch.setattr(mounter, "usb_disks", partial(usb_disks, tmp_path))
        monkeypatch.setattr(mounter, "_probe", lambda volume: volumes[volume.name][1])
        found = mounter.choose()
        return found and found[1].name

    return choose


@pytest.mark.parametrize(
    ("volumes", "expected"),
    [
        ({"sda": (64, FAT)}, "sda"),
        ({"sda": (900, {}), "sda1": (200, EFI), "sda2": (100, EXFAT)}, "sda2"),
        ({"sda": (900, {}), "sda1": (200, EFI), "sda2": (700, {"TYPE": "apfs"})}, None),
        ({"sda": (900, {}), "sda1": (899, NTFS), "sda2": (1, FAT)}, None),
        ({"sda": (900, {}), "sda1": (32, FAT), "sda2": (800, EXFAT)}, "sda2"),
        ({"sdb": (64, FAT), "sda": (32, FAT)}, "sda"),
        ({"sda": (64, FAT), "sdb": (64, NTFS), "sdc": (0, {})}, "sda"),
    ],
)
def test_the_volume_that_a_parents_computer_shows_is_chosen_from_the_latest_stick(chosen, volumes, expected):
    assert chosen(volumes) == expected


def test_the_disk_that_the_pi_booted_from_is_never_the_stick(chosen):
    volumes = {"sdb": (64, FAT), "sda": (900, {}), "sda1": (200, FAT), "sda2": (700, {"TYPE": "ext4"})}
    assert chosen(volumes, mounts=[("sda2", "/"), ("sdb", MOUNT_POINT)]) == "sdb"


def test_a_disk_that_is_not_on_usb_is_never_the_stick(chosen):
    assert chosen({"sda": (64, FAT)}, bus="ata1") is None


@pytest.mark.parametrize("kind", mounter.FILE_SYSTEMS)
def test_nothing_on_a_stick_can_be_run_or_opened_as_a_device(monkeypatch, kind):
    commands = []
    monkeypatch.setattr(mounter, "USER", "root")
    monkeypatch.setattr(mounter, "_run", lambda *command: commands.append(command))
    mounter._mount(Volume("sda1", "8:1", 64_000_000), kind)
    [command] = commands
    options = set(command[command.index("-o") + 1].split(","))
    assert {"nosuid", "nodev", "noexec"} <= options
    assert not {"suid", "dev", "exec", "defaults"} & options  # a later one would undo them


@pytest.fixture
def answered():
    """A `UsbStick` whose mounter gives these two answers."""
    # A socket's path must be short.
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as server:
        server.bind(f"{folder}/socket")
        server.listen()

        def answer(first, last):
            with server.accept()[0] as table:
                table.sendall(first)
                if last:
                    table.recv(1)
                    table.sendall(last)

        def stick(first, last=b""):
            threading.Thread(target=answer, args=(first, last), daemon=True).start()
            return UsbStick(Path(folder, "socket"))

        yield stick


@pytest.mark.parametrize(
    ("answers", "message"),
    [
        ([b"absent\n"], NO_STICK),
        ([b"wrong_format\n"], WRONG_FORMAT),
        ([b""], BROKEN),
        ([b"good\n", b"pulled_out\n"], PULLED_OUT),
        ([b"good\n", b"broken\n"], BROKEN),
    ],
)
def test_the_mounters_verdict_replaces_the_error_that_it_caused(answered, answers, message):
    with pytest.raises(StickError) as raised, answered(*answers).opened():
        raise OSError(errno.EIO, "Input/output error")
    assert raised.value.message == message


def test_a_full_stick_is_left_for_the_caller_to_explain(answered):
    with pytest.raises(OSError, match="No space"), answered(b"good\n", b"good\n").opened():
        raise OSError(errno.ENOSPC, "No space left on device")


def test_a_folder_that_goes_while_it_is_open_was_pulled_out(tmp_path):
    stick = FolderStick(tmp_path)
    with pytest.raises(StickError) as raised, stick.opened() as top:
        top.rmdir()
    assert (raised.value.message, stick.present()) == (PULLED_OUT, False)
