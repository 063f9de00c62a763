import re
import signal

import pytest

from image.layers import HERE
from image.pictures import bake_splash
from image.root_helper.__main__ import prepare
from image.root_helper.own_lines import CHARGE_BATTERY, ROOM, apply_own_lines
from image.root_helper.splash import MOON, SIDES, frame
from image.root_helper.storage import open_storage
from moontable.app import paths
from moontable.hal.system.root_protocol import Storage
from tests.vm.card.firmware import NEW_PI_4, OLD_PI_4


@pytest.mark.parametrize(
    ("checks", "mounts", "storage"),
    [
        ([0], [], Storage.GOOD),
        ([1], [], Storage.REPAIRED),
        ([4, 1], [], Storage.REPAIRED),
        ([0, 0], [32], Storage.REPAIRED),
        ([8, 12, 1], [], Storage.REPAIRED),
        ([8, 8, 8], [], Storage.DAMAGED),
        ([4, 4, 4], [], Storage.DAMAGED),
        ([0, 1, 0], [32, 32, 32], Storage.DAMAGED),
    ],
)
def test_the_data_partition_is_repaired_or_left_but_never_formatted(start_card, checks, mounts, storage):
    card = start_card()
    card.statuses = {"e2fsck": checks, "mount": mounts}
    assert open_storage(card) is storage
    assert not checks
    assert not card.ran("mkfs")
    assert bool(card.ran("mount --bind /data/a/state /var/lib/moontable")) == (storage is not Storage.DAMAGED)
    assert bool(card.ran("mount -t tmpfs -o ro,")) == (storage is Storage.DAMAGED)


def test_a_trial_gets_a_fresh_copy_and_an_ordinary_start_none(start_card):
    card = start_card()
    for name, text in {"a/state/games": "today's", "b/state/games": "last year's", "b/state/old": ""}.items():
        (card.data / name).parent.mkdir(parents=True, exist_ok=True)
        (card.data / name).write_text(text)
    open_storage(start_card("b"))
    assert (card.data / "b/state/games").read_text() == "last year's"
    card = start_card("b", on_trial=True)
    open_storage(card)
    assert {path.name: path.read_text() for path in (card.data / "b/state").iterdir()} == {"games": "today's"}
    assert card.ran("mount --bind /data/b/state")
    assert not card.ran("mount --bind /data/a")


def test_both_systems_share_one_folder_of_stories_which_an_older_card_gains(start_card):
    card = start_card("b", on_trial=True)
    (card.data / "a/state").mkdir(parents=True)
    open_storage(card)
    (card.data / "stories/owl").touch()
    for later in (card, start_card("b"), start_card("a", on_trial=True)):
        assert open_storage(later) is Storage.GOOD
        assert later.ran(f"mount --bind /data/stories {paths.stories_dir(paths.SERVICE_STATE)}")
    assert [*card.data.rglob("owl")] == [card.data / "stories/owl"]


def test_the_service_may_write_its_stories():
    unit = (HERE.parent / "systemd/moontable.service").read_text()
    (names,) = re.findall("^StateDirectory=(.*)", unit, re.MULTILINE)
    assert str(paths.SERVICE_STORIES) in [f"/var/lib/{name}" for name in names.split()]


def test_a_new_card_has_no_lines_to_apply(start_card):
    card = start_card()
    assert not apply_own_lines(card)
    assert not card.commands


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_makers_lines_are_applied_once(start_card, encoding):
    card = start_card()
    config = card.system / "config.txt"
    as_built = config.read_bytes()
    (card.settings / "config.txt").write_bytes("# Écran\r\n[pi4]\r\n gpu_mem=128 \r\n".encode(encoding))
    assert apply_own_lines(card)
    assert config.read_bytes() == (as_built.strip() + b"\n[pi4]\ngpu_mem=128").ljust(len(as_built), b"\n")
    assert not apply_own_lines(card)
    (card.settings / "config.txt").unlink()
    assert apply_own_lines(card)
    assert config.read_bytes() == as_built


def test_a_line_that_a_maker_took_out_of_the_system_with_notepad_stays_out(start_card):
    card = start_card()
    config = card.system / "config.txt"
    config.write_bytes(config.read_bytes().replace(b"\n", b"\r\n"))
    apply_own_lines(card)
    assert not apply_own_lines(card)
    assert config.read_bytes().split()[:2] == [b"arm_64bit=1", b"#"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_trial_takes_over_a_makers_words_once(start_card, encoding):
    card = start_card("b", on_trial=True)
    (card.other_mount / "cmdline.txt").write_bytes(
        "panic=9 video=HDMI-A-1:800x480 video=DSI-1:d\r\n".encode(encoding)
    )
    assert apply_own_lines(card)
    line = (card.system / "cmdline.txt").read_bytes()
    assert line == b"quiet panic=3 video=HDMI-A-1:800x480 video=DSI-1:d\n"
    assert card.ran("mount -t vfat -o ro /dev/card/a")
    assert not apply_own_lines(card)


@pytest.mark.parametrize(
    ("on_trial", "bootloader", "again"),
    [(True, NEW_PI_4, True), (False, NEW_PI_4, False), (True, OLD_PI_4, False)],
)
def test_the_restart_for_a_makers_lines_does_not_end_a_trial(
    start_card, monkeypatch, on_trial, bootloader, again
):
    monkeypatch.setattr(signal, "pause", lambda: None)
    card = start_card(on_trial=on_trial, bootloader=bootloader)
    (card.settings / "config.txt").write_text("dtoverlay=x")
    prepare(card)
    (restart,) = card.ran("systemctl reboot")
    assert restart.endswith("tryboot") == again


@pytest.mark.parametrize(("booted", "on_trial", "named"), [("a", False, "22"), ("b", True, "23")])
def test_only_a_trial_leaves_the_spare_system_named(start_card, booted, on_trial, named):
    card = start_card(booted, on_trial)
    switch = card.settings / "autoboot.txt"
    switch.write_text("[all]\ntryboot_a_b=1\nboot_partition=2\n[tryboot]\nboot_partition=3\n")
    prepare(card)
    assert "".join(line[-1] for line in switch.read_text().split() if "partition" in line) == named


def test_an_ordinary_start_writes_to_no_drive(start_card):
    prepare(card := start_card())
    assert not card.ran("mount -o remount")


def test_lines_that_cannot_be_applied_never_restart_the_table(start_card):
    card = start_card()
    (card.settings / "config.txt").write_text("dtoverlay=x\n" * ROOM)
    assert not apply_own_lines(card)
    (card.settings / "config.txt").write_text("dtoverlay=x\n")
    card.statuses["mount"] = [32]
    assert not apply_own_lines(card)


@pytest.mark.parametrize(
    ("chip", "settings", "charged"),
    [
        ("bcm2712", "charge_clock_battery = yes", True),
        ("bcm2712", "# charge_clock_battery = yes", False),
        ("bcm2712", "charge_clock_battery = yes\ncharge_clock_battery = no", False),
        ("bcm2712", None, False),
        ("bcm2711", "charge_clock_battery = yes", False),
    ],
)
def test_the_clock_battery_is_charged_only_when_plainly_asked(start_card, chip, settings, charged):
    card = start_card(bootloader=NEW_PI_4._replace(chip=chip))
    if settings:
        (card.settings / "moontable.txt").write_text(settings)
    apply_own_lines(card)
    assert (CHARGE_BATTERY in (card.system / "config.txt").read_text()) == charged


def test_the_splash_has_the_moon_in_the_middle_of_any_screen(tmp_path):
    bake_splash(tmp_path)
    for width, height, depth, stride in ((800, 480, 32, 3328), (720, 1280, 16, 1440), (1920, 1080, 16, 3840)):
        pixels, size = frame(width, height, depth, stride, str(tmp_path / MOON)), depth // 8
        assert len(pixels) == stride * height
        sky = pixels[:size] * (stride // size)
        rows = [y for y in range(height) if pixels[y * stride : (y + 1) * stride] != sky]
        assert abs(rows[0] + rows[-1] - height) < 0.05 * height
        assert 0.8 * SIDES[0] < len(rows) <= min(width, height) / 2
