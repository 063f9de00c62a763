"""Time has run out in mid-game, so the game is tucked into a cloud, where it will keep."""

from collections.abc import Iterable

from moontable.games.spec import GameSpec
from moontable.inputs.events import Press
from moontable.stage.geometry import CENTRE, WIDTH
from moontable.stage.tween import SWAY, Motion
from moontable.ui.context import SceneContext
from moontable.ui.layout import Action, Layer, Layout, Prompt
from moontable.ui.scene import Scene

TUCKED_AFTER_SECONDS, END_AFTER_SECONDS = 1.5, 6.0
TUCKING = Motion(1.4, leap=0.04)
CLOUDS = ((-170, 150, 0.9), (170, 150, 0.9), (0, 170, 1.2))  # right, down and scale


class PutAwayScene(Scene):
    """Says that the game will wait. Nothing that a child does changes that."""

    name = "put-away"
    ends_by_itself = True
    music = None

    def __init__(self, context: SceneContext, game: GameSpec, angle: float, done: Action) -> None:
        super().__init__(context)
        self._game, self._angle, self._done = game, angle, done

    def art_to_preload(self) -> Iterable[str]:
        return (self._game.tile, "moon/cloud", "fx/")

    def arrange(self, layout: Layout) -> None:
        angle, tucked = self._angle, layout.now >= self.opened + TUCKED_AFTER_SECONDS
        layout.expire_at(self.opened + TUCKED_AFTER_SECONDS)
        layout.prompt = Prompt("kept")
        layout.glow("game", CENTRE, 900, alpha=0.35)
        at = CENTRE.moved(0, -10 if tucked else -130, angle)
        layout.put("game", self._game.tile, at, 1.0 if tucked else 1.2, angle, motion=TUCKING)
        for index, (right, down, scale) in enumerate(CLOUDS):
            at = CENTRE.moved(right * (1 if tucked else 2), down + 110 * (not tucked), angle)
            layout.put(("cloud", index), "moon/cloud", at, scale, angle, layer=Layer.LIFTED, motion=TUCKING)
        if tucked:
            layout.put("zzz", "fx/zzz", CENTRE.moved(250, -200, angle), angle=angle, layer=Layer.ABOVE)
        layout.target("game", CENTRE, WIDTH, self._stir)

    def press(self, press: Press) -> bool:
        self._stir()
        return True

    def _stir(self) -> None:
        self.effects.flourish("game", SWAY)

    def next_deadline(self) -> float:
        return self.opened + END_AFTER_SECONDS

    def advance(self) -> None:
        self._done()
