"""The way from screen to screen, for children."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from moontable.games.common.game_scene import GameScene
from moontable.games.registry import SCENES
from moontable.parents.controls import ParentalControls
from moontable.rules.moves import Move
from moontable.scenes.bedtime import BedtimeScene
from moontable.scenes.celebration import CelebrationScene
from moontable.scenes.home import HomeScene, Unfinished
from moontable.scenes.join import JoinScene
from moontable.scenes.lesson import LessonScene
from moontable.scenes.story import StoryScene
from moontable.scenes.who_starts import WhoStartsScene
from moontable.session.lineup import Lineup
from moontable.session.lobby import Lobby
from moontable.store import Store
from moontable.ui.context import SceneContext
from moontable.ui.scene_manager import SceneManager

log = logging.getLogger(__name__)


class Navigation:
    def __init__(
        self, context: SceneContext, manager: SceneManager, store: Store, parents: ParentalControls
    ) -> None:
        self._context, self._manager, self._store, self._parents = context, manager, store, parents
        self._stars_seen = store.finished_count
        self._settings_then = context.settings  # when the game in progress began

    def begin(self) -> None:
        if self._store.recall("story told") or self._store.unfinished or self._parents.time_is_up:
            self.home(yawn=False)
        else:
            self._store.remember("story told", True)
            self._manager.open(StoryScene, self.home)

    def enforce_limits(self) -> None:
        """Go to bed or get up, if it is time to. A game that has begun is never interrupted."""
        scene, in_bed = self._manager.scene, self._parents.time_is_up
        if isinstance(scene, (HomeScene | JoinScene) if in_bed else BedtimeScene):
            self.home()

    def home(self, yawn: bool = True) -> None:
        context, store = self._context, self._store
        open_gate = partial(self._parents.open_gate, partial(self.home, yawn=False))
        if self._parents.time_is_up:
            self._manager.open(BedtimeScene, open_gate, yawn)
            return
        saved = store.unfinished
        offered = saved and saved.lineup.game in context.settings.table.games
        unfinished = Unfinished(saved.lineup.game, partial(self._play, *saved)) if saved and offered else None
        new_star, self._stars_seen = store.finished_count > self._stars_seen, store.finished_count
        self._manager.open(HomeScene, self._join, open_gate, unfinished, store.finished_count, new_star)

    def _join(self, game: str) -> None:
        self._manager.open(JoinScene, game, self._teach, self.home)

    def _teach(self, lineup: Lineup) -> None:
        self._manager.open(LessonScene, lineup, partial(self._ask_who_starts, lineup))

    def _ask_who_starts(self, lineup: Lineup) -> None:
        if SCENES[lineup.game].takes_turns and sum(not player.bot for player in lineup.players) > 1:
            self._manager.open(WhoStartsScene, lineup, self._start)
        else:
            self._start(lineup)

    def _start(self, lineup: Lineup) -> None:
        self._store.begin(lineup)
        self._play(lineup, ())

    def _play(self, lineup: Lineup, moves: Sequence[Move]) -> None:
        context, kind = self._context, SCENES[lineup.game]
        self._settings_then = context.settings
        try:
            session = kind.session_type(lineup, context.rng, context.now, moves, self._record)
            scene: GameScene[Any] = self._manager.open(
                kind, session, self.home, lambda: self._celebrate(scene)
            )
        except Exception:
            self._store.set_aside()
            raise

    def _record(self, moves: Sequence[Move]) -> None:
        for move in moves:
            log.debug("move %s", move)
        self._store.record(moves)

    def _celebrate(self, game: GameScene[Any]) -> None:
        again = None if self._parents.time_is_up else partial(self._again, game.session.lineup)
        self._manager.open(CelebrationScene, game, again, self.home)

    def _options_now(self, lineup: Lineup) -> dict[str, bool | int | float | str]:
        """The children's choices stand, except where a parent has changed the file since."""
        then, now = (
            Lobby(lineup.game, settings).options for settings in (self._settings_then, self._context.settings)
        )
        return {**lineup.options, **{name: value for name, value in now.items() if value != then[name]}}

    def _again(self, lineup: Lineup) -> None:
        if self._parents.time_is_up or lineup.game not in self._context.settings.table.games:
            self.home()
        else:
            self._start(replace(lineup, options=self._options_now(lineup)).starting_with(1))
