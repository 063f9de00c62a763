"""A maker's own lines for the Pi's firmware, and their own words for its kernel.

The lines are typed into `config.txt` on the first partition, which no update touches. The firmware reads only
the system's partition, and takes some lines from no included file, so they are copied into its `config.txt`.
The words are typed into a system's `cmdline.txt`, and an update takes them over at its trial.
"""

import logging
from collections.abc import Callable
from pathlib import Path

from moontable.hal.system.board import PI_5
from moontable.text.decoding import text_of

from .card import Card

log = logging.getLogger(__name__)

HEADING = b"# From config.txt on the drive MOONTABLE:"
ROOM = 4096  # that follows it, always
CHARGE_BATTERY = "dtparam=rtc_bbat_vchg=3000000"


def apply_own_lines(card: Card) -> bool:
    """Whether they were changed, so that the Pi must start again."""
    changed = _renew(card, "config.txt", _with_lines)
    return (card.on_trial and _renew(card, "cmdline.txt", _with_words)) or changed


def _renew(card: Card, name: str, wanted: Callable[[Card, bytes], bytes]) -> bool:
    file = card.system / name
    try:
        return card.put(file, wanted(card, file.read_bytes()))
    except OSError as error:
        log.warning("What a maker has put in %s is not applied: %s", name, error)
        return False


def _with_lines(card: Card, config: bytes) -> bytes:
    typed = map(str.strip, _text(card.settings / "config.txt").splitlines())
    lines = [line for line in typed if line and not line.startswith("#")]
    if _charges_battery(card):
        lines = ["[pi5]", CHARGE_BATTERY, "[all]", *lines]
    copy = "\n".join(lines).encode()
    if len(copy) >= ROOM:
        raise OSError(f"it has more than {ROOM} bytes of settings")
    return b"%s\n%s\n%s" % (
        config.partition(HEADING)[0].removesuffix(b"\n"),
        HEADING,
        copy.ljust(ROOM, b"\n"),
    )


def _with_words(card: Card, cmdline: bytes) -> bytes:
    """Adds each word of the usual system's line for which this one has none of that name."""
    usual = card.status.with_name("usual")
    usual.mkdir(exist_ok=True)
    card.must("mount", "-t", "vfat", "-o", "ro", card.devices / card.other, usual)
    try:
        words = _text(usual / "cmdline.txt").encode().split()
    finally:
        card.must("umount", usual)
    names = {word.partition(b"=")[0] for word in cmdline.split()}
    added = [word for word in words if word.partition(b"=")[0] not in names]
    return b" ".join([*cmdline.split(), *added]) + b"\n"


def _text(path: Path) -> str:
    if (text := text_of(path.read_bytes() if path.exists() else b"")) is None:
        raise OSError("it is no text")
    return text


def _charges_battery(card: Card) -> bool:
    # Only a Pi 5 can, and the others are spared the time that the settings' reader takes to load.
    if PI_5 not in card.board.chips:
        return False
    from moontable.games.registry import SCHEMA
    from moontable.settings import read_file

    return read_file(SCHEMA, card.settings / "moontable.txt").settings.hardware.charge_clock_battery
