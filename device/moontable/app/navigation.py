"""The way from screen to screen, for children."""

from functools import partial
from typing import Any

from moontable.app.game_flow import GameFlow
from moontable.app.sleep import Sleep
from moontable.app.story_flow import StoryFlow
from moontable.games.common.game_scene import GameScene
from moontable.games.common.toy_scene import ToyScene
from moontable.games.registry import GAMES
from moontable.games.spec import GameSpec, ToySpec
from moontable.limits.play_time import Need, PlayTime
from moontable.parents.entrance import Entrance
from moontable.scenes.bedtime import BedtimeScene
from moontable.scenes.grown_up import GrownUpScene
from moontable.scenes.home import HomeScene, SkyVisit, Storyteller, Unfinished
from moontable.scenes.join import JoinScene
from moontable.scenes.lobby_scene import Wardrobe
from moontable.scenes.options import OptionsScene
from moontable.scenes.parent_icons import put_gear_in_game, put_invitation
from moontable.scenes.put_away import PutAwayScene
from moontable.scenes.sandmen.choosing import ChoosingScene
from moontable.scenes.sandmen.making import MakingScene
from moontable.scenes.sky import SkyScene
from moontable.scenes.story import StoryScene
from moontable.session.family_sky import FamilySky
from moontable.session.lobby import Lobby
from moontable.stage.seats import facing
from moontable.store import Store
from moontable.ui.context import SceneContext
from moontable.ui.layout import Action, Layout
from moontable.ui.scene import Scene
from moontable.ui.scene_manager import SceneManager

INVITATION_SECONDS = 45.0  # from power-on, so it outlasts the first story


class Navigation:
    """Home, and all that lies round it. No scene knows which comes next."""

    def __init__(
        self,
        context: SceneContext,
        manager: SceneManager,
        store: Store,
        entrance: Entrance,
        play_time: PlayTime,
        lobby: Lobby,
        sleep: Sleep,
        stories: StoryFlow,
    ) -> None:
        self._context, self._manager, self._store, self._entrance = context, manager, store, entrance
        self._lobby, self._sleep, self._play_time = lobby, sleep, play_time
        self._last_story_owed = False  # there has been play since the moon last went to bed
        self._games = GameFlow(context, manager, store, play_time, lobby, self.home)
        self.stories, stories.home = stories, self.home
        self._game_waits = False
        self._invites_until = context.now + INVITATION_SECONDS
        self.recall()

    def recall(self) -> None:
        """At the start, and again after a backup is restored."""
        self._games.sky = FamilySky(self._store.recall("sky"), partial(self._store.remember, "sky"))
        self._stars_seen = self._store.finished_count

    def begin(self) -> None:
        if self._store.recall("story told") or self._store.unfinished or self._play_time.is_up:
            self.home(yawn=False)
        else:
            self._store.remember("story told", True)
            self._manager.open(StoryScene, self.home)

    @property
    def game_is_on(self) -> bool:
        """Also one that waits while a parent is in the corner."""
        return self._manager.scene.playing or self._game_waits

    def follow_seats(self) -> None:
        """A game that is about to begin can't do so for a child whose seat has gone."""
        stood_up = self._lobby.follow(self._context.settings.present_seats)
        if stood_up and self._manager.scene.has_chosen_game:
            self.home()

    def put_game_away(self) -> None:
        """One that has just ended goes on to its celebration instead."""
        if scene := _game_in_play(self._manager.scene):
            self._games.leave(scene)
            self._manager.open(
                PutAwayScene, GAMES[scene.session.lineup.game], facing(self._lobby.children), self.home
            )

    def set_aside_game(self) -> bool:
        """After an error: a game that was on may raise it again, so set that aside. True if there was one."""
        was_on = (self._games.opening or self._manager.scene.playing) and self._store.unfinished is not None
        self._games.opening = False
        if was_on:
            self._store.set_aside()
        return was_on

    def home(self, yawn: bool = True, after_story: bool = False, after_sky: bool = False) -> None:
        self._game_waits = False
        self._lobby.dismiss_guest()
        owed, self._last_story_owed = self._last_story_owed, not self._play_time.is_up
        if self._play_time.is_up:
            # If time ran out during a story, that one has closed the day.
            owed = owed and self._context.settings.time.story_minutes > 0
            if owed and yawn and not after_story and self._sleep.attended(self._context.now):
                self.stories.offer_last()
            elif need := self._play_time.need:
                attended, angle = (
                    yawn and self._sleep.attended(self._context.now),
                    facing(self._lobby.children),
                )
                self._manager.open(GrownUpScene, self._open_gate, attended, angle, need is Need.CLOCK)
            else:
                angle, open_shelf = facing(self._lobby.children), self.stories.way_after_play
                self._manager.open(BedtimeScene, self._open_gate, yawn, angle, open_shelf)
        else:
            self.show_games(after_story, after_sky)

    def show_games(self, after_story: bool = False, after_sky: bool = False) -> None:
        """The home screen itself, whatever the time."""
        store, unfinished = self._store, None
        if (saved := store.unfinished) and saved.lineup.game in self._context.settings.table.games:
            game = GAMES[saved.lineup.game]
            unfinished = Unfinished(game.name, partial(self._games.play, game, *saved))
        new_star, self._stars_seen = store.finished_count > self._stars_seen, store.finished_count
        teller = Storyteller(self.stories.next_in_turn.name, self.stories.offer_all, after_story)
        self._manager.open(
            HomeScene,
            self._lobby,
            self._choose,
            teller,
            SkyVisit(self._visit_sky, after_sky),
            self._wardrobe(self.home),
            self._open_gate,
            unfinished,
            store.finished_count,
            new_star,
        )

    def _open_gate(self) -> None:
        self._entrance.open_gate(partial(self.home, yawn=False))

    def put_ways_to_the_gate(self, scene: Scene, layout: Layout) -> None:
        if game := _game_in_play(scene):
            put_gear_in_game(layout, game.gear_at, partial(self._pause_for_parents, game))
        elif isinstance(scene, ToyScene) and not scene.ends_by_itself:
            put_gear_in_game(layout, scene.gear_at, self._open_gate)
        elif isinstance(scene, HomeScene) and layout.now < self._invites_until and self._entrance.setup.due:
            layout.expire_at(self._invites_until)
            put_invitation(layout, self._context)

    def _pause_for_parents(self, scene: GameScene[Any]) -> None:
        """The game is left and resumed, so none of its timers runs meanwhile."""
        saved, game = self._store.unfinished, scene.session.lineup.game

        def play_on() -> None:
            self._game_waits = False
            out_of_time = self._play_time.is_up and self._play_time.finish_left <= 0
            offered = game in self._context.settings.table.games
            if saved and saved is self._store.unfinished and offered and not out_of_time:
                self._games.play(GAMES[game], *saved)
            else:
                self.home()

        self._game_waits = True
        self._entrance.open_gate(play_on)

    def _visit_sky(self) -> None:
        leave, wardrobe = partial(self.home, after_sky=True), self._wardrobe(self._visit_sky)
        self._manager.open(SkyScene, self._lobby, self._games.sky.residents(), leave, wardrobe)

    def _wardrobe(self, back: Action) -> Wardrobe:
        def choose(seat: int, no_room: bool = False) -> None:
            self._manager.open(ChoosingScene, self._lobby, seat, back, Wardrobe(choose, make), no_room)

        def make(seat: int) -> None:
            if self._lobby.sandmen.has_room:
                self._manager.open(MakingScene, self._lobby, seat, back, self.home)
            else:
                choose(seat, no_room=True)

        return Wardrobe(choose, make)

    def _choose(self, chosen: GameSpec | ToySpec) -> None:
        if isinstance(chosen, ToySpec):
            self._manager.open(chosen.scene, self._lobby, self.home)
        else:
            self._join(chosen)

    def _join(self, game: GameSpec, options: bool = False) -> None:
        start, switch = partial(self._games.begin, game), partial(self._join, game, not options)
        wardrobe = self._wardrobe(partial(self._join, game, options))
        self._manager.open(
            OptionsScene if options else JoinScene, self._lobby, game, start, self.home, switch, wardrobe
        )


def _game_in_play(scene: Scene) -> GameScene[Any] | None:
    return scene if isinstance(scene, GameScene) and not scene.session.game.over else None
