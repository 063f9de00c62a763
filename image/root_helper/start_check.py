"""Watches the table start. If it can't, a parent gets a picture, and a report on the card's first drive."""

import logging
import time
from collections.abc import Sequence
from contextlib import suppress

from moontable.hal.system.host import SERVICE
from moontable.hal.system.kernel_files import read_text
from moontable.hal.system.root_protocol import News
from moontable.service.start_advice import NO_SCREEN, OLD_FOR_ITS_SCREEN, STOPS, advice
from moontable.text.masking import without_pins
from moontable.text.messages import Message

from . import splash, status
from .card import Card

log = logging.getLogger(__name__)

REPORT = "start-problem.txt"
LOOK_SECONDS, LOOKS = 5, 6  # a start has worked once the table has run this long, on a screen
LOG = ("--boot", "--output=cat", "--lines=30", f"--unit={SERVICE}", "--unit=moontable-card.service")


def watch(card: Card) -> None:
    looks, steady, process, told = 0, 0, "", ""
    while steady <= LOOKS:
        before, process = process, _running_process(card)
        has_screen = "connected" in _ports(card).values()
        steady = steady + 1 if has_screen and process and before in ("", process) else 0
        if looks >= LOOKS and not steady:
            failure, tips = _diagnosis(card, has_screen)
            if failure != told:
                report(card, told := failure, tips)
            _show(card, splash.TROUBLE)  # again, since each of the table's attempts takes the screen
        looks += 1
        time.sleep(LOOK_SECONDS)
    if told:
        _show(card, splash.MOON)
    # A report on an update that didn't start stays as long as that news does.
    if (card.settings / REPORT).exists() and status.news(card)[0] is not News.RETURNED:
        with card.writable(card.settings):
            (card.settings / REPORT).unlink()


def report(card: Card, failure: str, tips: Sequence[Message]) -> None:
    ports = [f"{name} ({state})" for name, state in _ports(card).items()]
    inputs = [read_text(name).strip() for name in sorted(card.root.glob("sys/class/input/input*/name"))]
    facts = [
        f"Failed: {failure}",
        *card.board.describe(),
        f"Found: Moontable {card.version}, on system {card.booted}{', on trial' if card.on_trial else ''}",
        f"Screens: {', '.join(ports) or 'none'}",
        f"Inputs: {', '.join(inputs) or 'none'}",
        "",
        *without_pins(card.output("journalctl", *LOG)).splitlines(),
    ]
    try:
        card.put(card.settings / REPORT, advice(tips, facts))
    except OSError as error:
        log.warning("There is no report that %s: %s", failure, error)
    _show(card, splash.TROUBLE)


def _diagnosis(card: Card, has_screen: bool) -> tuple[str, list[Message]]:
    if has_screen:
        return "the table's program keeps stopping", [STOPS]
    return "no screen was found", [NO_SCREEN, *[OLD_FOR_ITS_SCREEN] * card.board.may_miss_a_screen]


def _running_process(card: Card) -> str:
    """Empty unless the table has said that it is ready."""
    facts = card.output("systemctl", "show", "--property=ActiveState,MainPID", SERVICE)
    return facts if "ActiveState=active" in facts.split() else ""


def _ports(card: Card) -> dict[str, str]:
    folders = sorted(card.root.glob("sys/class/drm/card*-*"))
    return {folder.name.partition("-")[2]: read_text(folder / "status").strip() for folder in folders}


def _show(card: Card, picture: str) -> None:
    for screen in card.root.glob("dev/fb[0-9]"):
        with suppress(OSError):
            splash.show(screen.name, picture)
