"""The computer's players, which the screen shows as wind-up sandmen."""

from collections.abc import Iterable
from random import Random

from moontable.rules.bot_memory import BLIND_SKILLS, SKILLS, BotMemory, skill_at
from moontable.rules.events import Event, NewMoons, NosesDealt
from moontable.rules.game import Game, IllegalMoveError
from moontable.rules.hints import Hint
from moontable.rules.moves import Move

PICK_SECONDS, AGAIN_SECONDS = (1.5, 3.0), (0.9, 1.4)


class Bot:
    """Plays one seat of any game. It sees what a child sees, takes as long, and makes the same mistakes."""

    def __init__(self, skill: str, player: int, rng: Random, level: float | None = None) -> None:
        """The table's own computer plays at a `level`, whatever its skill is called."""
        if skill not in SKILLS:
            raise ValueError(f"there is no skill called {skill!r}; choose from {', '.join(SKILLS)}")
        self.skill = skill
        self.player = player
        self._memory = BotMemory(SKILLS[skill] if level is None else skill_at(level), rng)

    @property
    def eager(self) -> bool:
        return self._memory.skill.eager

    def watch(self, events: Iterable[Event]) -> None:
        """See what a move did, whoever made it."""
        for event in events:
            own = NewMoons(event.likenesses[self.player]) if isinstance(event, NosesDealt) else event
            self._memory.watch(own)

    def overhear(self, hint: Hint) -> None:
        """A little one's hint is there for all to see."""
        if hint.place is not None and hint.half is not None:
            self._memory.remind(hint.place, hint.half)

    def choose(self, game: Game, outlines: bool) -> Move:
        """This player's next move. `outlines` says whether face-down halves show it their shapes."""
        view = game.view(self.player, outlines)
        if not view.picks:
            raise IllegalMoveError(f"player {self.player} has no move now in {game.name}")
        return (
            self._memory.rng.choice(view.picks) if self.skill in BLIND_SKILLS else view.choose(self._memory)
        )

    def thinking_time(self, game: Game) -> float:
        """The seconds that a child would take over the next move, drawn afresh at each call."""
        if self.player in game.searchers:
            return self._memory.rng.uniform(*self._memory.skill.search_seconds)
        return self._memory.rng.uniform(*(AGAIN_SECONDS if game.goes_again else PICK_SECONDS))
