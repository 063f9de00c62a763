"""Children who play with a toy for a while, from the home screen and back to it."""

from collections.abc import Callable, Sequence

from moontable.demo.hands import HANDS, TappingHand
from moontable.demo.harness import Harness
from moontable.demo.players import ScriptedPlayers
from moontable.demo.toddler import Toddler
from moontable.errors import UsageError
from moontable.ui.scene import Scene

ROUNDS, GOES_A_ROUND = 12, 6
LOOK_SECONDS = 3.0
LONGEST_GOODBYE_SECONDS = 300.0


class ToyPlayers(ScriptedPlayers):
    """They know nothing of the toy. They slap, try whatever else their hand can, and then wander off."""

    def __init__(self, harness: Harness, look: Callable[[], object], kind: str) -> None:
        super().__init__(harness, look, HANDS.get(kind, TappingHand))
        self._kind = kind

    def visit(self, toy: str, players: int) -> None:
        harness, seats = self._harness, self._seats_for(players)
        self.open_tile(toy)
        scene = harness.scene
        self._watch(LOOK_SECONDS)
        toddler = Toddler(harness, harness.rng, seats, pace=players)
        for go in range(ROUNDS * GOES_A_ROUND):
            aim = toddler.look() if self._kind == "toddler" else None
            if harness.scene is not scene:
                break
            if aim and go >= players:  # somebody has shown each toddler its button
                toddler.act(aim)
            else:
                self._have_a_go(seats, go)
            if (go + 1) % GOES_A_ROUND == 0:
                self._look()
        self._wander_off(scene)

    def _have_a_go(self, seats: Sequence[int], go: int) -> None:
        harness, seat = self._harness, seats[go % len(seats)]
        layout, can_touch = harness.layout, self._kind != "slap" and go >= len(seats)
        touches = can_touch and harness.rng.random() < (0.9 if layout.prompt else 0.25)
        theirs = (target for target in layout.targets.values() if target.seat in (None, *seats))
        others = [target.key for target in theirs if not (target.minor or str(target).startswith("leave"))]
        if layout.prompt and (shown := layout.hit(layout.prompt.spots[0])):
            others += [shown.key] * (len(others) // 4)
        self._hand.use(harness.rng.choice(others) if touches else ("pad", seat), seat)
        harness.wait(harness.rng.uniform(0, 0.8) / len(seats))

    def _wander_off(self, scene: Scene) -> None:
        harness = self._harness
        gives_up_at = harness.clock.now() + LONGEST_GOODBYE_SECONDS
        if harness.scene is not scene:  # a toddler has found the house
            self._watch(LOOK_SECONDS)
        while harness.scene is scene:
            if harness.clock.now() > gives_up_at:
                raise UsageError(f"the {scene.name} screen never went home")
            self._watch(LOOK_SECONDS)
