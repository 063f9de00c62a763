"""The updates at the top of a stick, and which of them to offer."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from moontable.hal.devices import RootHelper, RootHelperError
from moontable.hal.system.root_protocol import UPDATE_ENDING, Order
from moontable.jobs import Progress

MOST_BUNDLES = 10


class Bundle(NamedTuple):
    name: str
    version: str


def find(top: Path) -> list[str]:
    """Their names, with the highest numbers first. What a computer hides there is passed over."""
    with os.scandir(top) as entries:
        names = [
            entry.name
            for entry in entries
            if entry.name.lower().endswith(UPDATE_ENDING)
            and not entry.name.startswith(".")
            and entry.is_file(follow_symlinks=False)
        ]
    return sorted(names, key=lambda name: (_numbers(name), name), reverse=True)[:MOST_BUNDLES]


def newest(root_helper: RootHelper, names: Sequence[str], progress: Progress) -> Bundle:
    """Of those that the root helper would take. With none, this raises the first one's refusal."""
    bundles, refusals = [], []
    for number, name in enumerate(names, 1):
        progress.step((number, len(names)) if len(names) > 1 else None)
        try:
            bundles.append(Bundle(name, root_helper.order(Order.LOOK, name)))
        except RootHelperError as error:
            if error.refusal is None:
                raise
            refusals.append(error)
    progress.step()
    if not bundles:
        raise refusals[0]
    return max(bundles, key=lambda bundle: rank(bundle.version))


def rank(version: str) -> tuple[list[int], int, list[int]]:
    """1.9 comes before 1.10~rc1, which comes before 1.10, and that before 1.10+2."""
    rest = version.lstrip("v0123456789.")
    release = version.removesuffix(rest)
    return _numbers(release), 1 if rest.startswith("+") else -bool(rest), _numbers(rest)


def _numbers(text: str) -> list[int]:
    return [int(digits) for digits in re.findall("[0-9]+", text)]
