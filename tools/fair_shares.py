"""Print the shares of docs/developers/fair-play.md: python -m tools.fair_shares"""

import argparse
from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from moontable.games.registry import GAMES as SPECS
from moontable.rules import new_game
from moontable.rules.cutting import Cuts, Cutting
from moontable.rules.playroom import COMPUTER, Playroom
from moontable.rules.registry import RULES
from moontable.rules.simulation import HouseRules

GAMES_A_RUN, LEARNING_GAMES = 25, 5
GAMES = ("memory", "journey", "gentle journey", "rally", "comet", "party", "stars")


class Family(NamedTuple):
    """The same players, who meet a new table at each run."""

    skills: Sequence[str]
    fair: bool = True
    pretends: range = range(0)  # the games that the first player loses on purpose, by playing as `sleepy`

    def can_play(self, game: str) -> bool:
        rules = RULES[game.split()[-1]]
        return len(self.skills) in rules.player_counts and not (rules.drop_in and COMPUTER in self.skills)

    def shares(self, game: str, runs: int, first: int = LEARNING_GAMES) -> list[float]:
        """Each player's share of the wins, from game number `first` on. A shared win is split."""
        gentle, count = game.startswith("gentle"), len(self.skills)
        start = new_game(game.split()[-1], count, **({"die": 3} if gentle else {}))
        wins, play = [0.0] * count, SPECS[start.name].simulation
        for run in range(runs):
            playroom = Playroom(
                start, Random(run), HouseRules(outlines=gentle), fair=self.fair, simulation=play
            )
            for number in range(GAMES_A_RUN):
                pretending = number in self.pretends
                winners = playroom.play(["sleepy", *self.skills[1:]] if pretending else self.skills).winners
                for winner in winners if number >= first else ():
                    wins[winner] += (winner > 0 or not pretending) / len(winners)
        return [won / runs / (GAMES_A_RUN - first) for won in wins]


MIXES = [
    Family(("sleepy", "awake", "sharp"), fair=False),
    *(
        Family(mix.split(","))
        for mix in (
            "sleepy,awake,sharp",
            "sleepy,awake,eager",
            "sleepy,awake",
            "sleepy,sharp",
            "awake,sharp",
            "sleepy,sleepy,sharp",
            "sleepy,awake,awake,sharp",
            "sleepy,sleepy,awake,awake,sharp,sharp",
            "masher,sleepy",
            "random,computer",
            "sleepy,computer",
            "awake,computer",
            "sharp,computer",
        )
    ),
]
PRETENDERS = ("awake,awake,awake", "sharp,sharp,sharp", "awake,sleepy,sharp", "sharp,computer")
PRETENCES = (range(0), range(1), range(3), range(5, 7))


@cache
def _cuts(cutting: Cutting) -> Cuts:
    return next(filter(None, cutting.work(Random(0))))


def _print_row(title: str, cells: Sequence[Sequence[float]]) -> None:
    print(
        "|",
        title,
        *(f"| {', '.join(f'{100 * share:.0f}' for share in cell)}" for cell in cells),
        "|",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100, help="for each figure (default: 100)")
    runs = parser.parse_args().runs
    if runs < 1:
        parser.error("--runs must be 1 or more")
    heading = f"| players | {' | '.join(GAMES)} |\n{'|---' * (len(GAMES) + 1)}|"
    # A bot never looks at a cut's corners, so one set of each kind will do.
    with patch.object(Cutting, "draw", lambda cutting, rng: _cuts(cutting)):
        print(heading)
        for family in MIXES:
            title = f"`{','.join(family.skills)}`" + ("" if family.fair else ", `fair_play = no`")
            _print_row(title, [family.shares(game, runs) if family.can_play(game) else () for game in GAMES])
        print(f"\nThe first player's share, after each pretence\n{heading}")
        for mix in PRETENDERS:
            tries = [Family(mix.split(","), pretends=pretence) for pretence in PRETENCES]
            cells = [
                [each.shares(game, runs, 0)[0] for each in tries if each.can_play(game)] for game in GAMES
            ]
            _print_row(f"`{mix}`", cells)


if __name__ == "__main__":
    main()
