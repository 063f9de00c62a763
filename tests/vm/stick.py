"""A USB disk that is plugged in and pulled out, and the parents' pages that use it."""

import random
import re
from pathlib import Path

from tests.vm.machine import expect, wait_for
from tests.vm.stick_pages import (
    await_disks,
    await_stick,
    expect_outcome,
    finish,
    look,
    new_stick,
    open_pages,
    save,
    screenshot,
)
from tests.vm.usb import MEGABYTE

PIN = "27182818"
PHONES = Path(__file__).parents[1] / "voice/phones"
SAVED = ("settings.txt", "sentences-to-record.txt", "games.backup", "report.txt")
PARENTS_FILE = ("Zdjęcia/Grüße.txt", b"Not the table's" * 1000)
NOT_MOUNTED = "! grep -q moontable-stick/top /proc/self/mountinfo"


def stick_mount(table):
    machine = table.machine
    for stick in (
        new_stick(table, ("fat", 16), table=None),
        new_stick(table, ("fat", 64), ("exfat", 32), table="gpt"),
    ):
        with machine.plugged_in(stick):
            await_disks(table, 1)
            seen = table.probe("use_stick", "Grüße łódź.txt")
            expect({"rw", "nosuid", "nodev", "noexec"} <= set(seen.get("flags", ())), seen)
            expect(not seen["raw_device"], "the table can open the disk itself")
            machine.run(NOT_MOUNTED)
        expect(stick.files() == {"Grüße łódź.txt": b"written"}, f"the host finds {stick.files()}")
        stick.expect_clean()

    older, newer = new_stick(table, ("fat", 16)), new_stick(table, ("fat", 16))
    with machine.plugged_in(older):
        await_disks(table, 1)
        with machine.plugged_in(newer):
            await_disks(table, 2)
            table.probe("use_stick", "a.txt")
        table.probe("die_with_stick_open")
        wait_for("a dead table's stick to be unmounted", lambda: machine.succeeds(NOT_MOUNTED), 30)
    expect((list(older.files()), list(newer.files())) == ([], ["a.txt"]), "the older of two sticks was used")
    older.expect_clean()

    with machine.plugged_in(new_stick(table, ("fat", 16), ("ext4", 16))):
        await_disks(table, 1)
        machine.run("mount /dev/sd?2 /mnt")
        seen = table.probe("use_stick", "a.txt")
        machine.run("umount /mnt")
        expect("No USB stick" in seen.get("error", ""), f"a disk that the system uses gave {seen}")

    stick = new_stick(table, ("exfat", 2**20), table=None)
    machine.run("sync")
    machine.pull_plug()
    table.boot(stick=stick)
    table.await_start()
    await_disks(table, 1)
    expect("flags" in table.probe("use_stick", "a.txt"), "a stick that was in at power-on can't be used")
    machine.pull_out(stick)
    return (
        "nosuid, nodev, noexec, and only while in use; with no partition table, with a Mac's, two at once, "
        "and 1 TB at power-on; never the system's own disk"
    )


def stick_save(table):
    open_pages(table)
    for stick in (
        new_stick(table, ("fat", 64)),
        new_stick(table, ("fat", 64), ("exfat", 64), table="gpt"),
    ):
        with table.machine.plugged_in(stick):
            save(table, "^Saved.*You can take the stick out")
            screenshot(table, "stick-saved")
        _expect_saved(stick)
        stick.expect_clean()
    return "on FAT32 and on exFAT; the host read every file, and fsck found nothing"


def stick_load(table):
    machine, stick = table.machine, new_stick(table, ("fat", 64))
    open_pages(table)
    with machine.plugged_in(stick):
        save(table, "^Saved")
    text = stick.files()["moontable.txt"]
    for key, value in ((b"pin", PIN.encode()), (b"volume", b"35")):
        text, edits = re.subn(rb"(?m)^#? ?%s *=[^\r]*" % key, key + b" = " + value, text, count=1)
        expect(edits, f"the saved file has no line for {key}")
    stick.put("moontable.txt", text)
    stick.put("moontable-voice/Goodnight.m4a", (PHONES / "fragmented.m4a").read_bytes())
    stick.put("moontable-voice/won.m4a", (PHONES / "lossless.m4a").read_bytes())
    stick.put("moontable-voice/fits.mp3", (PHONES / "plain.mp3").read_bytes())
    stick.put("moontable-voice/join.opus", (PHONES / "message.opus").read_bytes())
    with machine.plugged_in(stick):
        look(table)
        screenshot(table, "stick-found")
        table.turn_to("settings", "stick-changes")
        screenshot(table, "stick-changes")
        finish(table, "apply", "Settings changed: 2")
        table.turn_to("back", "stick-found")
        finish(table, "recordings", "taken in: 4. Skipped: 0")
        table.pin = PIN
        clips = machine.run("ls /var/lib/moontable/moontable-voice").split()
        expect(clips == ["fits.wav", "goodnight.wav", "join.wav", "won.wav"], f"the table keeps {clips}")
        table.go_home()
        table.restart()
        mark = len(table.log)
        open_pages(table)
        expect(table.find("words .*Type your PIN", mark), "the gate never asked for the PIN")
        save(table, "^Saved")
    files = stick.files()
    expect(re.search(rb"(?m)^volume *= 35", files["moontable.txt"]), "the change did not last")
    holding = [name for name, data in files.items() if PIN.encode() in data]
    expect(holding == ["moontable-old-1.txt"], f"the PIN is in {holding}")
    return (
        "an edited file and its first PIN outlasted a restart; AAC, lossless M4A, Opus and MP3 were taken in"
    )


def stick_restore(table):
    machine, stick = table.machine, new_stick(table, ("exfat", 64))
    table.start("memory", (1, 2))
    move = table.turn_a_half(random.Random(1))
    _, moves = wait_for("the move to be saved", lambda: (s := table.saved_game())[1][-1:] == [move] and s)
    with machine.plugged_in(stick):
        open_pages(table)
        save(table, "^Saved")
        table.start("journey", (1, 2))
        wait_for("another game to be saved", lambda: table.saved_game()[1] != moves)
        open_pages(table)
        look(table)
        table.turn_to("backup", "stick-restore")
        finish(table, "restore", "^Restored")
    table.go_home()
    table.resume("memory")
    table.await_saved(table.saved_game()[0], [*moves, table.turn_a_half(random.Random(2))])
    return "the game that was saved came back in place of a later one, and played on"


def stick_faults(table):
    machine = table.machine
    open_pages(table)
    for kind in ("ntfs", "blank"):
        with machine.plugged_in(new_stick(table, (kind, 16), table="dos" if kind == "ntfs" else None)):
            save(table, "formatted as FAT or exFAT")

    stick = new_stick(table, ("fat", 3), table=None)
    stick.put("film.mp4", bytes(3 * MEGABYTE - 45_000))
    with machine.plugged_in(stick):
        save(table, "The stick is full")
    expect(list(stick.files()) == ["film.mp4"], f"a full stick was left with {list(stick.files())}")
    stick.expect_clean()

    stick = new_stick(table, ("fat", 64))
    stick.put("moontable.txt", b"[sound]\nvolume = 20\n")
    with machine.plugged_in(stick, write_protected=True):
        save(table, "write-protected")
        look(table)
        table.turn_to("back", "stick")

    stick = new_stick(table, ("fat", 64))
    stick.put_torn("moontable-saves/unfinished/report.txt")
    machine.run("dmesg --clear")
    with machine.plugged_in(stick):
        save(table, "^Saved")
    expect("set read-only" in machine.run("dmesg"), "the torn file didn't make Linux lock the stick")
    _expect_saved(stick)

    for kind, writes in (("fat", 3), ("fat", 12), ("fat", 24), ("exfat", 6), ("exfat", 18)):
        stick = new_stick(table, (kind, 64))
        if kind == "fat":
            stick.put(*PARENTS_FILE)
        with machine.plugged_in(stick, writes_a_second=4):
            await_stick(table)
            mark = len(table.log)
            table.tap("save")
            wait_for("the writing", lambda stick=stick, writes=writes: machine.writes_to(stick) >= writes)
        expect_outcome(table, mark, "came out before")
        screenshot(table, "stick-pulled-out")
        machine.run(NOT_MOUNTED)
        with machine.plugged_in(stick):
            save(table, "^Saved")
        _expect_saved(stick)
        expect(kind != "fat" or PARENTS_FILE in stick.files().items(), "a parent's file was harmed")
    expect(not table.find("Traceback"), "the log has a traceback")
    return (
        "NTFS, unformatted, full and write-protected each got their message; "
        "so did 5 sticks pulled out while saving, which then all saved, as did one with a torn file"
    )


def _expect_saved(stick):
    files = stick.files()
    newest = max(name.split("/")[1] for name in files if re.match(r"moontable-saves/\d/", name))
    expect(all(files.get(f"moontable-saves/{newest}/{name}") for name in SAVED), f"it holds {list(files)}")
    expect(
        files.get("moontable.txt") == files[f"moontable-saves/{newest}/settings.txt"],
        "no settings at the top",
    )
