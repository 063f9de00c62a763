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

from .card import Card, overwrite

log = logging.getLogger(__name__)

HEADING = b"# From config.txt on the drive MOONTABLE:"
ROOM = 4096  # that follows it, always
CHARGE_BATTERY = "dtparam=rtc_bbat_vchg=3000000"


def apply_own_lines(card: Card) -> bool:
    """Whether they were changed, so that the Pi must start again."""
    changed = _renew(card, "config.txt", _with_lines)
    return (card.on_trial and _renew(card, "cmdline.txt", _with_words)) or changed


def hand_on_own_lines(card: Card) -> None:
    """To a spare with no build's id. It takes over nothing at its trial, and has its lines in `maker.txt`."""
    lines = (card.system / "config.txt").read_bytes().partition(HEADING + b"\n")[2]
    with card.other_system("rw") as spare:
        overwrite(spare / "maker.txt", lines)
        overwrite(spare / "cmdline.txt", _joined(spare, card.system))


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


def _with_words(card: Card, _: bytes) -> bytes:
    with card.other_system("ro") as usual:
        return _joined(card.system, usual)


def _joined(system: Path, earlier: Path) -> bytes:
    """A system's command line, and each word of the earlier one's for which it has none of that name."""
    own, words = (_text(folder / "cmdline.txt").split() for folder in (system, earlier))
    names = {word.partition("=")[0] for word in own}
    return " ".join([*own, *(word for word in words if word.partition("=")[0] not in names)]).encode() + b"\n"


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
