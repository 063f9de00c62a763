"""The default build, as far as it can be tried without Raspberry Pi's own archive."""

import os
from pathlib import Path
from unittest import mock

from image import layers
from image.build import KEYS
from tests.vm.card.family import switch_on
from tests.vm.machine import ProofError, expect

NEEDED = ("bcm2710-rpi-3-b.dtb", "bcm2712d0-rpi-5-b.dtb", "overlays/overlay_map.dtb", "start4.elf")


def stand_in_board(table):
    machine, recipe = table.machine, Path(__file__).with_name("stand_in_archive.sh")
    archive = layers.make(
        "vm-archive", "A stand-in archive", recipe, machine.built.board, on_host=True
    ).folder
    mirror = {"RASPBERRYPI_MIRROR": f"file:/cache/{archive.name}"}
    try:
        with mock.patch.dict(os.environ, mirror):
            layers.board("raspberrypi")
    except layers.BuildError as error:
        expect("not signed" in str(error), error)
    else:
        raise ProofError("an archive that Raspberry Pi has not signed was believed")
    with mock.patch.dict(os.environ, mirror, RASPBERRYPI_KEY=(archive / "fingerprint").read_text()):
        board = layers.board("raspberrypi")
    update = layers.update(machine.built.system, board, KEYS, "vm-pi-update")
    card = layers.card(machine.built.system, board, update, "vm-pi-card")
    with table.card_set_aside():
        machine.flash(card.folder / "card.img")
        for name in NEEDED:
            expect(machine.card.file(2, name) is not None, f"the card lacks {name}")
        switch_on(table)
        machine.run("grep -x compatible=moontable-raspberrypi /etc/rauc/system.conf")
    return (
        "an archive with another key was refused; from one with the key named, a card was built, and started"
    )
