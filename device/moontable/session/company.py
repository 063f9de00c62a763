"""The options that are offered to the children who are seated, and whose it is when they change one."""

from collections.abc import Sequence
from typing import NamedTuple

from moontable.rules import Game
from moontable.session.children import Child
from moontable.session.choices import Choices
from moontable.settings import GameOptions

WINS_TO_CLIMB = 3  # once a step has proved too hard, so that they solve three in four


class Company(NamedTuple):
    """A choice stays with a child who is alone. That of several is their `group`'s, for the sitting.

    Where no sandman is seated it is the table's, unless it is a step of a ladder.
    """

    choices: Choices
    children: Sequence[Child]
    group: Child
    small: bool  # whether they get a game's gentle step, until they choose another

    def options(self, game: str) -> GameOptions:
        """The youngest's, by the dial."""
        each = (self.choices.options(game, c.chosen | self._owner.chosen, self.small) for c in self.children)
        return min(each, key=lambda options: options.step)

    def choose(self, game: str, option: str, value: object) -> None:
        self._choose(game, {option: value}, is_own=self._has_sandman)

    def turn_dial(self, game: str, step: int) -> None:
        self._owner.note(game, "turned", 1)
        values = self.choices.dial_values(game, step, self.options(game))
        self._choose(game, values, is_own=self._has_sandman or self.choices.climbs(game))

    def follow_result(self, game: Game) -> None:
        """Moves the dial towards what they can just do."""
        name, owner, follows = game.name, self._owner, self.choices.settings.table.fair_play
        if self.choices.climbs(name):
            ease = 1 if game.winners else -1
        elif follows and game.players == 1 and owner.outfit and not owner.noted(name, "turned"):
            ease = game.ease
        else:
            return
        wins = (owner.noted(name, "wins") or 0) + (ease > 0)
        way = -1 if ease < 0 else int(wins >= (owner.noted(name, "wins to climb") or 1))
        owner.note(name, "wins", 0 if way else wins)
        played = self.options(name)
        if way < 0 and played.step > 1:
            owner.note(name, "wins to climb", WINS_TO_CLIMB)
        if way:
            self._choose(name, self.choices.next_rung(name, played, way), is_own=True)

    @property
    def _owner(self) -> Child:
        return self.children[0] if len(self.children) == 1 else self.group

    @property
    def _has_sandman(self) -> bool:
        return any(child.outfit for child in self.children)

    def _choose(self, game: str, values: dict[str, object], is_own: bool) -> None:
        chosen = self.choices.as_chosen(game, values)
        if is_own:
            self._owner.chosen.update(chosen)
            return
        self.choices.choose(game, values)
        for child in (self.group, *self.children):
            for name in chosen:
                child.chosen.pop(name, None)
