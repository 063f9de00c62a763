"""The way from the gate through the pages of the parents' corner."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from functools import cached_property, partial
from random import Random
from typing import Any

from moontable.hal.devices import Host, RootHelper, Stick
from moontable.hal.system.root_protocol import Order, Storage
from moontable.limits.lock import Lock
from moontable.limits.play_time import Need, PlayTime
from moontable.parents.by_button import ByButton
from moontable.parents.choosers import LanguagePage, ZonePage
from moontable.parents.clock import ClockScene
from moontable.parents.corner.base import CornerPage, Tab
from moontable.parents.corner.games import GamesPage, OptionsPage
from moontable.parents.corner.help import HelpPage
from moontable.parents.corner.settings_page import SettingsPage, rows_of
from moontable.parents.corner.today import TodayPage
from moontable.parents.erase import ERASING, NOT_ERASED, EraseScene
from moontable.parents.gate import GateScene, NewPinScene
from moontable.parents.no_battery import NoBatteryScene, consequence
from moontable.parents.notices import NoticesScene
from moontable.parents.restarting import RestartingScene
from moontable.parents.selftest.learnt import LearntPage
from moontable.parents.selftest.scene import Report, SelfTestScene
from moontable.parents.setup import Setup
from moontable.parents.usb.pages import UsbPages
from moontable.service.losses import Losses
from moontable.service.selftest.context import SelfTestContext
from moontable.service.update.news import UpdateNews
from moontable.settings.schema import LANGUAGE, PIN, ZONE, Setting
from moontable.store import Store
from moontable.ui.context import SceneContext
from moontable.ui.layout import Action
from moontable.ui.scene_manager import SceneManager


class ParentalControls:
    """Keeps the gate, and is the `Corner` that its pages ask things of."""

    def __init__(
        self,
        context: SceneContext,
        manager: SceneManager,
        play_time: PlayTime,
        host: Host,
        stick: Stick,
        root_helper: RootHelper,
        news: UpdateNews,
        speakers: Callable[[], Sequence[str]],
        workbench: SelfTestContext,
        store: Store,
        lock: Lock,
        losses: Losses,
        rng: Random,
    ) -> None:
        self.live, self.play_time, self._workbench = workbench.live, play_time, workbench
        self.setup = Setup(manager, self.live, store, play_time)
        self._context, self._manager, self._host, self._rng = context, manager, host, rng
        self._stick, self._speakers, self._store = stick, speakers, store
        self._root_helper, self.news = root_helper, news
        self._lock, self._losses = lock, losses
        self._by_button = ByButton(context, manager)
        self._leave: Action
        self._page: CornerPage  # the one that the other pages lead back to

    def open_gate(self, leave: Action) -> None:
        self._leave = leave
        self._manager.open(GateScene, self._lock, self._rng, self._enter, leave, self.setup.due)

    def close(self) -> None:
        self._leave()

    def show(self, tab: Tab) -> None:
        show = self._manager.open
        match tab:
            case Tab.TODAY:
                self._page = show(TodayPage, self)
            case Tab.GAMES:
                self._page = show(GamesPage, self)
            case Tab.HELP:
                self._page = show(HelpPage, self)
            case Tab.STICK:
                self._usb_pages.open(self._come_back)
            case _:
                self._page = show(SettingsPage, self, tab, rows_of(tab, self.live.schema))

    def show_options(self, game: str) -> None:
        self._page = self._manager.open(OptionsPage, self, game)

    def show_chooser(self, setting: Setting) -> None:
        def with_pin(pin: str | None) -> None:
            self.change(PIN, pin)
            self._come_back()

        if setting == PIN:
            self._manager.open(
                NewPinScene, with_pin, self._come_back, for_a_limit=not self.live.allows(PIN, None)
            )
        else:
            page = {LANGUAGE: LanguagePage, ZONE: ZonePage}[setting]
            self._manager.open(page, partial(self.change, setting), self._come_back)

    def show_clock(self) -> None:
        self._manager.open(ClockScene, self.play_time, self._set_clock, self._come_back)

    def show_notices(self) -> None:
        self._manager.open(NoticesScene, self._context.notices, self._come_back, self._losses.mark_read)
        self.news.note_problems_seen()

    def show_selftest(self) -> None:
        def show(report: Report) -> None:
            def findings() -> None:
                self._manager.open(NoticesScene, report.findings, self._come_back)

            if report.learnt:
                self._manager.open(LearntPage, report, findings)
            else:
                findings()

        self._manager.open(SelfTestScene, self._workbench, show)

    def show_erase(self) -> None:
        def failed(_: object) -> None:
            self._page.note = NOT_ERASED
            self._come_back()

        erase = partial(
            self._manager.open,
            RestartingScene,
            ERASING,
            partial(self._root_helper.order, Order.FORMAT),
            failed,
        )
        self._manager.open(EraseScene, erase, self._come_back)

    def change(self, setting: Setting, value: object) -> None:
        """A limit that nothing would guard waits until a PIN has been chosen."""

        def with_pin(pin: str | None) -> None:
            self.change(PIN, pin)
            self._come_back()
            self.change(setting, value)

        if not self.live.allows(setting, value):
            return
        if self._would_be_unguarded(setting, value):
            self._manager.open(NewPinScene, with_pin, self._come_back, for_a_limit=True)
            return
        before = self.live.settings.time
        self.live.change(setting.section, setting.key, value)
        if not self.play_time.has_battery and consequence(before, self.live.settings.time):
            self._manager.open(NoBatteryScene, self._come_back)

    @property
    def may_set_clock(self) -> bool:
        """While only the card can loosen the limits, only a clock that is not trusted can be set."""
        return not (self.live.limits_are_held and self.play_time.clock_trusted)

    @property
    def speakers(self) -> Sequence[str]:
        return self._speakers()

    def switch_off(self) -> bool:
        return self._host.switch_off()

    @cached_property
    def _usb_pages(self) -> UsbPages:
        return UsbPages(
            self._context,
            self._manager,
            self._stick,
            self._root_helper,
            self.live,
            self._store,
            lambda: self.play_time.has_battery,
        )

    def _set_clock(self, local: datetime) -> bool:
        return self.may_set_clock and self.play_time.set_clock(local)

    def _would_be_unguarded(self, setting: Setting, value: object) -> bool:
        settings = self.live.settings
        if setting.section != "time" or settings.table.pin or self.live.limits_are_held:
            return False
        changes: dict[str, Any] = {setting.key: value}
        return setting != ZONE and replace(settings.time, **changes).limits_play

    def _enter(self, language: str) -> None:
        """A grown-up who was fetched to tell the time is asked just that."""

        def done() -> None:
            """Today says why, if some of its minutes are gone already."""
            (self._open_corner if self.play_time.doubtful else self.close)()

        self.change(LANGUAGE, language)
        if self.play_time.need is Need.CLOCK:
            self._manager.open(ClockScene, self.play_time, self._set_clock, done, self._open_corner)
        else:
            self._open_corner()

    def _open_corner(self) -> None:
        """Whoever has plugged in a stick has come for that, and whoever can't touch, for the self-test."""
        self.show(Tab.TODAY)
        good_news = self.news.take_good_news()
        if self._by_button.in_use:
            self.show(Tab.HELP)
            self._by_button.key = "selftest"
        elif self._stick.present():
            self._usb_pages.open(self._come_back, good_news)
            return
        elif self.news.storage is Storage.DAMAGED:  # the answers to the first questions could not be kept
            self.show(Tab.TODAY if self.play_time.need and self.live.pin_rules else Tab.HELP)
        elif self.setup.due:
            self.setup.begin(self.change, self._set_clock, self._come_back)
        self._page.note = good_news

    def _come_back(self) -> None:
        self._manager.open(self._page.again)
