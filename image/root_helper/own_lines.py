"""A maker's own lines for the Pi's firmware.

They are typed into `config.txt` on the first partition, which no update touches. The firmware reads only the
system's partition, so they are copied there, into a file that its `config.txt` includes.
"""

import logging
from pathlib import Path

from moontable.text.decoding import text_of

from .card import Card, overwrite

log = logging.getLogger(__name__)

COPY = "maker.txt"
ROOM = 4096  # the copy is always this long
CHARGE_BATTERY = "dtparam=rtc_bbat_vchg=3000000"


def wanted_copy(card: Card) -> bytes:
    typed = (card.settings / "config.txt").read_bytes() if (card.settings / "config.txt").exists() else b""
    if (text := text_of(typed)) is None:
        raise OSError("config.txt is no text")
    lines = [line for line in map(str.strip, text.splitlines()) if line and not line.startswith("#")]
    if _charges_battery(card):
        lines = ["[pi5]", CHARGE_BATTERY, "[all]", *lines]
    copy = "\n".join(lines).encode()
    if len(copy) >= ROOM:
        raise OSError(f"config.txt has more than {ROOM} bytes of settings")
    return copy.ljust(ROOM, b"\n")


def apply_own_lines(card: Card) -> bool:
    """Whether they were changed, so that the Pi must start again."""
    copy = card.system / COPY
    try:
        wanted = wanted_copy(card)
        if copy.exists() and copy.read_bytes() == wanted:
            return False
        with card.writable(card.system):
            overwrite(copy, wanted)
    except OSError as error:
        log.warning("The lines in config.txt are not applied: %s", error)
        return False
    return True


def hand_on_own_lines(card: Card) -> None:
    """The spare system gets the lines with which this one started."""
    if not (card.system / COPY).exists():
        return
    spare: Path = card.status.with_name("spare")
    spare.mkdir(exist_ok=True)
    card.must("mount", "-t", "vfat", card.devices / card.other, spare)
    try:
        overwrite(spare / COPY, (card.system / COPY).read_bytes())
    finally:
        card.must("umount", spare)


def _charges_battery(card: Card) -> bool:
    # Only a Pi 5 can, and the others are spared the time that the settings' reader takes to load.
    if b"bcm2712" not in (card.root / "proc/device-tree/compatible").read_bytes():
        return False
    from moontable.games.registry import SCHEMA
    from moontable.settings import read_file

    return read_file(SCHEMA, card.settings / "moontable.txt").settings.hardware.charge_clock_battery
