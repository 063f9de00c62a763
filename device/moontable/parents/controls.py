"""The parents' side, as the rest of the table sees it."""

import math
from collections.abc import Callable
from datetime import datetime
from functools import partial
from random import Random

from moontable.hal.devices import Clock, Host, Stick
from moontable.parents.lock import Lock
from moontable.parents.playtime import PlayTime
from moontable.parents.screens.clock import ClockScene
from moontable.parents.screens.corner import CornerScene
from moontable.parents.screens.dials import Dial
from moontable.parents.screens.keypad import GateScene, NewPinScene
from moontable.parents.screens.notices import NoticesScene
from moontable.parents.screens.selftest import SelfTestScene
from moontable.parents.stick.desk import StickDesk
from moontable.settings import LiveSettings
from moontable.speech.messages import Message
from moontable.store import Store
from moontable.ui.context import SceneContext
from moontable.ui.layout import Action
from moontable.ui.scene_manager import SceneManager


class ParentalControls:
    """Counts play time, says when it is up, and leads from the gate through the corner's pages."""

    def __init__(
        self,
        context: SceneContext,
        manager: SceneManager,
        clock: Clock,
        host: Host,
        stick: Stick,
        live: LiveSettings,
        store: Store,
        rng: Random,
    ) -> None:
        self._context, self._manager, self._clock, self._host = context, manager, clock, host
        self._live, self._store, self._rng = live, store, rng
        self._play_time = PlayTime(store.recall("play time"), context.now)
        self._lock = Lock(store.recall("wrong tries"), partial(store.remember, "wrong tries"), context.now)
        self._stick_desk = StickDesk(context, manager, stick, live, store)
        self._leave: Callable[[], object]

    @property
    def time_is_up(self) -> bool:
        return self._play_time.over(self._live.settings, self.time_of_day())

    def time_of_day(self) -> datetime | None:
        return self._clock.local_time() if self._clock.trusted() else None

    def count_time(self, playing: bool, closing: bool = False) -> None:
        time_of_day = self.time_of_day()
        self._play_time.advance(self._context.now, playing, self._live.settings, time_of_day)
        if ledger := self._play_time.take_ledger(time_of_day, closing=closing):
            self._store.remember("play time", ledger)

    def open_gate(self, leave: Action) -> None:
        self._leave = leave
        self._manager.open(GateScene, self._lock, self._rng, self._show_corner, leave)

    def change(self, dial: Dial, value: object) -> None:
        def with_pin(pin: str) -> None:
            self._live.change("table", "pin", pin)
            self.change(dial, value)
            self._show_corner()

        if dial.limits_play and value is not None and self._live.settings.table.pin is None:
            self._manager.open(NewPinScene, with_pin, self._show_corner)
        else:
            self._live.change(dial.section, dial.key, value)

    def ten_more_minutes(self) -> int:
        self._play_time.ten_more_minutes()
        return math.ceil(self._play_time.extra / 60)

    def switch_off(self) -> bool:
        return self._host.switch_off()

    def show_clock(self) -> None:
        self._manager.open(ClockScene, self._clock.local_time(), self._clock.set, self._show_corner)

    def show_notices(self) -> None:
        self._manager.open(NoticesScene, self._context.notices, self._show_corner)

    def show_stick(self) -> None:
        self._stick_desk.open(self._show_corner)

    def show_selftest(self) -> None:
        def report(findings: list[Message]) -> None:
            self._manager.open(NoticesScene, findings, self._show_corner)

        self._manager.open(SelfTestScene, report, lambda message: None)

    def _show_corner(self) -> None:
        self._manager.open(CornerScene, self, self._leave)
