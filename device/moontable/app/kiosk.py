"""The whole table, one step at a time: inputs to the scene, and the scene to the lamps and the screen."""

import logging
import math
from collections.abc import Hashable
from functools import partial
from random import Random

from moontable.app.controls import Controls, Input
from moontable.app.devices import Devices, Outputs
from moontable.app.faults import Faults
from moontable.app.navigation import Navigation
from moontable.app.picture import Picture
from moontable.app.sleep import BEDTIME_SLEEP_SECONDS, Sleep
from moontable.app.storage import PersistentState
from moontable.app.timekeeper import Timekeeper
from moontable.games.registry import LADDERS, VARIANTS
from moontable.hal.system.allocator import collect_some_garbage
from moontable.inputs.events import Press, Touch
from moontable.limits.lock import Lock
from moontable.limits.play_time import PlayTime
from moontable.parents.controls import ParentalControls
from moontable.scenes.bedtime import ClosedScene
from moontable.scenes.update_sign import put_update_sign
from moontable.service.losses import Losses
from moontable.service.selftest.context import SelfTestContext
from moontable.service.update.news import UpdateNews
from moontable.service.update.trial import UpdateTrial
from moontable.session.bests import Bests
from moontable.session.choices import Choices
from moontable.session.cutter import Cutter
from moontable.session.lobby import Lobby
from moontable.settings import Settings
from moontable.stage.frame import Frame
from moontable.ui.context import SceneContext
from moontable.ui.effects import Effects
from moontable.ui.layout import Layout
from moontable.ui.scene import Scene
from moontable.ui.scene_manager import SceneManager
from moontable.ui.step_clock import StepClock

log = logging.getLogger(__name__)

HOUSEKEEPING_SECONDS = 1.0


class Kiosk:
    """Owns every part of a running table. The loop calls `step`, and sleeps until `next_deadline`."""

    def __init__(self, devices: Devices, state: PersistentState, rng: Random) -> None:
        # A generator each, so that no part's draws disturb another's.
        ties_rng, game_rng, decoration_rng, gate_rng = (Random(rng.random()) for _ in range(4))
        live, store, self.record = state
        self.devices, self.live, self.store = devices, live, store
        self.controls = Controls(devices.inputs, devices.screen, live.settings, ties_rng)
        self.outputs = Outputs(devices, live.settings, self.controls.hear)
        self.faults = Faults()
        self.clock = StepClock(devices.clock.now)
        self.effects = Effects(self.clock, self.outputs, decoration_rng)
        context = SceneContext(self.effects, game_rng, self.clock, live, self.controls.buttons, self.faults)
        self.manager = SceneManager(context)
        self.picture = Picture(devices.screen, self.manager, self.controls)
        self.sleep = Sleep(self.clock.now)
        self.play_time = PlayTime(devices.clock, lambda: live.settings.time, self.record, live.limits_before)
        self._losses = Losses(live, store, self.record, self.play_time.lost_count)
        self.workbench = SelfTestContext(
            live, lambda: devices.screen.viewport, self.controls.all.closed_since
        )
        self.update_trial, self._news = (
            UpdateTrial(devices.root_helper, store, live),
            UpdateNews(devices.root_helper),
        )
        parents = ParentalControls(
            context,
            self.manager,
            self.play_time,
            devices.host,
            devices.stick,
            devices.root_helper,
            self._news,
            self.outputs.speakers,
            self.workbench,
            store,
            Lock(self.record, self.clock.now),
            self._losses,
            gate_rng,
        )
        self._cutter = Cutter(Random(ties_rng.random()))
        self.lobby = Lobby(self._recall_choices(), self._cutter, self._recall_bests())
        self._navigation = Navigation(context, self.manager, store, parents, self.lobby, self.sleep)
        self._timekeeper = Timekeeper(context, self.manager, self._navigation, self.play_time, self.sleep)
        self._preloaded_for: tuple[Scene, Hashable] | None = None
        self._housekeeping_at = self.clock.now
        self._follow(live.settings)
        if self.update_trial.on:
            self._begin_trial()
        else:
            self._navigation.begin()

    def next_deadline(self) -> float:
        scene = math.inf if self.sleep.asleep else self.manager.next_deadline()
        return min(scene, self.controls.next_deadline(), self._housekeeping_at, self.live.next_poll)

    def step(self, draw: bool = True) -> bool:
        """Bring everything up to now. True if a frame was drawn."""
        self.clock.tick()
        try:
            return self._step(draw)
        except Exception as error:
            log.exception("Going back to the home screen after an error")
            self.update_trial.note_error(error)
            self.faults.note_error(self._navigation.set_aside_game(), self.clock.now)
            self._housekeeping_at = self.clock.now
            # If that fails too, the process ends, and systemd starts a fresh one.
            self.effects.animator.clear()
            self._navigation.home()
            return self._step(draw)

    def use_spare_moment(self) -> bool:
        """Get one thing ready that will be wanted soon. False if there is none."""
        return (
            collect_some_garbage()
            or self.devices.screen.preload_next()
            or self.manager.scene.use_spare_moment()
            or self._cutter.work()
        )

    def close(self) -> None:
        self.play_time.close()
        self.record.flush()
        self.outputs.close()
        self.devices.inputs.close()
        self.store.close()

    def _step(self, draw: bool) -> bool:
        now, manager, was_asleep = self.clock.now, self.manager, self.sleep.asleep
        if now >= self._housekeeping_at:  # first, so that no input gets past a limit
            self._housekeeping(now)
        slapped = self._hand_out_inputs(now)
        self.live.poll(now)
        self._keep_in_step()
        if self.store.finish_restore():
            self.lobby.choices, self.lobby.bests = self._recall_choices(), self._recall_bests()
            self._navigation.recall()
        if self.sleep.asleep != was_asleep:
            self._follow(self.outputs.settings, self.outputs.searching)
            if was_asleep:
                self.sleep.wait_for_picture(self.outputs.picture_delay)
                self.effects.sound("wake")
            else:
                self.lobby.clear()
        if self.sleep.asleep:
            self.outputs.panel.light(frozenset(), 0)
            return self.devices.screen.show(Frame())
        manager.advance()
        if slapped and (lamps := manager.scene.lamps()) is not None:
            self.outputs.panel.light(lamps, manager.layout.die)
        manager.update_layout()
        self._keep_in_step()
        self.outputs.panel.light(frozenset(manager.layout.lamps), manager.layout.die)
        if (wanted := (manager.scene, manager.scene.art_edition)) != self._preloaded_for:
            self._preloaded_for = wanted
            self.devices.screen.preload((manager.scene.backdrop, *manager.scene.art_to_preload()))
        if not draw:
            self.picture.put_off()
        elif self.picture.draw(self.outputs.dimmed, now):
            self.update_trial.note_frame(now)
            return True
        return False

    def _begin_trial(self) -> None:
        """With the home screen even at bedtime, since that is what the update must be seen to draw."""
        self.manager.overlays.append(self._put_update_sign)
        try:
            self._navigation.show_games()
        except Exception as error:
            self.update_trial.note_error(error)
            raise

    def _put_update_sign(self, _: Scene, layout: Layout) -> None:
        if (trial := self.update_trial).on:
            put_update_sign(layout, self.manager.scene.context, trial.share_done(layout.now), trial.given_up)

    def _follow_trial(self, now: float) -> None:
        self.update_trial.check(now)
        self.sleep.stay_awake(now)
        self.manager.refresh()
        if not self.update_trial.on:
            self._navigation.home(yawn=False)

    def _hand_out_inputs(self, now: float) -> bool:
        """True if a seat's button was among them."""
        controls = self.controls
        for touch in controls.gather(now):
            self._hand_out(touch, now)
        for press in (presses := controls.buttons.take(now)):
            self._hand_out(press, now)
        for signal in controls.all.take(now):
            if not (self.sleep.asleep or self.update_trial.on) and self.manager.signal(signal):
                self.sleep.stay_awake(now)
        return bool(presses)

    def _hand_out(self, event: Input, now: float) -> None:
        """Only a fresh touch or slap shows that somebody is playing: a resting hand trembles."""
        if self.update_trial.on:
            return
        if isinstance(event, Touch) and event.on_rim and not self.manager.scene.searching:
            self.faults.ghosts.note_rim_touch(now, self.sleep.attended(now))
        elif not isinstance(event, Touch | Press) or self.sleep.note_input(now):
            self.controls.deliver(event, self.manager, now)

    def _housekeeping(self, now: float) -> None:
        self._housekeeping_at = now + HOUSEKEEPING_SECONDS
        sleep = self.sleep
        if self.manager.scene.narrates:
            sleep.stay_awake(now)
        if self.update_trial.on:
            self._follow_trial(now)
        else:
            self._timekeeper.check()
        scene = self.manager.scene
        in_bed = isinstance(scene, ClosedScene) and now > scene.opened + BEDTIME_SLEEP_SECONDS
        watched = scene.stays_awake or self.manager.moonbeam.seat is not None
        if now >= sleep.falls_at(self.live.settings.screen.sleep_minutes, in_bed) and not watched:
            sleep.asleep = True
        self.devices.screen.check()
        broken = [
            *self.devices.inputs.faults,
            *self.outputs.panel.faults,
            *self.outputs.speaker.faults,
            *self._losses.watch_store(),
            *self.devices.screen.faults,
        ]
        before = self.faults.notices
        first = [*self._news.problems, *self._losses.notices]
        self.faults.update(self.live, broken, self.controls.stuck(now), self.play_time, now, first)
        if self.faults.notices != before:
            self.manager.refresh()

    def _recall_choices(self) -> Choices:
        stored, save = self.store.recall("choices"), partial(self.store.remember, "choices")
        return Choices(self.live.settings, self.live.stated, VARIANTS, stored, save, LADDERS)

    def _recall_bests(self) -> Bests:
        return Bests(self.store.recall("bests"), partial(self.store.remember, "bests"))

    def _keep_in_step(self) -> None:
        """With the file, the corner, or wiring that the self-test is trying."""
        scene, outputs = self.manager.scene, self.outputs
        settings = scene.trial or self.live.settings
        if settings is not outputs.settings or scene.searching != outputs.searching:
            self._follow(settings, scene.searching)

    def _follow(self, settings: Settings, searching: bool = False) -> None:
        self.controls.follow(settings)
        self.outputs.follow(settings, self.sleep.asleep, searching)
        self.lobby.choices.follow(self.live.settings, self.live.stated)
        self._navigation.follow_seats()
        self._preloaded_for, self._housekeeping_at = None, self.clock.now
        self.manager.refresh()
