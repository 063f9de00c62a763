"""Carries out the table's orders, each only when it is safe."""

import json
import logging
from collections.abc import Callable

from moontable.durable import ReservedFile
from moontable.hal.system.root_protocol import LIMITS_COPY, Order, Refusal, Storage

from . import autoboot, bundles, status
from .bundles import RefusedError
from .card import TRYBOOT, Card
from .own_lines import hand_on_own_lines
from .storage import format_storage

log = logging.getLogger(__name__)

Answer = Callable[[dict[str, str | float]], None]


class RootHelper:
    """Answers one line from the table."""

    def __init__(self, card: Card, answer: Answer) -> None:
        self._card = card
        self._answer = answer
        self._storage = status.published_storage(card)
        self._installed_mark = card.status.with_name("installed")

    def obey(self, line: str) -> None:
        orders: dict[Order, Callable[..., str | None]] = {
            Order.LOOK: self._look,
            Order.INSTALL: self._install,
            Order.TRY: self._try,
            Order.KEEP: self._keep,
            Order.GIVE_UP: self._give_up,
            Order.HEARD: self._heard,
            Order.FORMAT: self._format,
            Order.COPY_LIMITS: self._copy_limits,
        }
        told = Order.COPY_LIMITS if Order.COPY_LIMITS in line[:20] else line.strip()  # never the PIN
        try:
            order, *names = json.loads(line)
            done = orders[Order(order)](*map(str, names))
        except (RefusedError, OSError, ValueError, LookupError, TypeError) as error:
            log.warning("Refused %s: %s", told, error)
            self._answer({"refused": error.refusal if isinstance(error, RefusedError) else Refusal.FAILED})
        else:
            log.info("Done: %s", told)
            self._answer({"done": done or ""})

    def _look(self, name: str) -> str:
        return bundles.look(self._card, name).version

    def _install(self, name: str) -> str:
        _only_if(not self._card.on_trial, "the other system is still the usual one")
        _only_if(self._storage is not Storage.DAMAGED, "the family's things could not be handed on")
        bundle = bundles.look(self._card, name)
        self._installed_mark.unlink(missing_ok=True)
        # From here on, a power cut leaves a parent wondering, so it must leave news.
        status.note_update(self._card, bundle.version)
        try:
            bundles.install(self._card, bundle, lambda share: self._answer({"progress": round(share, 3)}))
            if not bundle.build:
                hand_on_own_lines(self._card)
        except (RefusedError, OSError):
            status.forget_update(self._card)
            raise
        self._installed_mark.touch()
        return bundle.version

    def _try(self) -> None:
        _only_if(self._installed_mark.exists(), "nothing has been installed")
        autoboot.point(self._card, trial=self._card.other)
        self._card.restart(TRYBOOT)

    def _keep(self) -> None:
        card = self._card
        _only_if(card.on_trial, "there is no trial")
        _only_if(self._storage is not Storage.DAMAGED, "this system has no copy of the family's things")
        card.must("sync", "--file-system", card.data)
        autoboot.point(card)
        card.trial_mark.unlink()
        status.publish(card, self._storage)

    def _give_up(self) -> None:
        _only_if(self._card.on_trial, "there is no trial")
        self._card.restart()

    def _heard(self) -> None:
        # A later update has taken the note over, and its news is still to come.
        if not (self._card.on_trial or self._installed_mark.exists()):
            status.forget_update(self._card)
            status.publish(self._card, self._storage)

    def _format(self) -> None:
        _only_if(self._storage is Storage.DAMAGED and not self._card.on_trial, "the storage is not damaged")
        format_storage(self._card)
        self._card.restart()

    def _copy_limits(self, text: str) -> None:
        data = text.encode().ljust(ReservedFile.ROOM)
        _only_if(len(data) == ReservedFile.ROOM, "they don't fit")
        self._card.put(self._card.settings / LIMITS_COPY, data)


def _only_if(condition: bool, otherwise: str) -> None:
    if not condition:
        raise RefusedError(Refusal.NOT_NOW, otherwise)
