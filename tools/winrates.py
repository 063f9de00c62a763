"""Print the win rates of docs/developers/computer-sandmen.md: python -m tools.winrates"""

import argparse
from random import Random
from typing import NamedTuple

from moontable.rules import new_game
from moontable.rules.simulation import HouseRules, play


class Contest(NamedTuple):
    game: str
    skill: str
    rival: str
    little: bool = False
    players: int = 2

    def win_rate(self, player: int, games: int) -> float:
        """The share of games won outright by `skill` as this player, with rivals in the other places."""
        rng = Random(player)
        skills = [self.skill if other == player else self.rival for other in range(self.players)]
        start, house = new_game(self.game, self.players), HouseRules(little=[player] if self.little else [])
        return sum(play(start, skills, rng, house).winners == (player,) for _ in range(games)) / games

    def row(self, games: int) -> str:
        skill = f"`{self.skill}`" + (", little" if self.little else "")
        rivals = " and ".join([f"`{self.rival}`"] * (self.players - 1))
        first, last = (self.win_rate(player, games) for player in (0, self.players - 1))
        return f"| {self.game} | {skill} | {rivals} | {first:.1%} | {last:.1%} |"


CONTESTS = [
    *(
        Contest(game, skill, rival, players=players)
        for game, players in (("memory", 2), ("journey", 2), ("rally", 3), ("domino", 2), ("stars", 2))
        for skill, rival in (("sharp", "awake"), ("awake", "sleepy"), ("sleepy", "random"))
    ),
    Contest("stars", "sleepy", "sharp"),
    Contest("stars", "sleepy", "sharp", little=True),
    Contest("memory", "sleepy", "sharp"),
    Contest("memory", "sleepy", "sharp", little=True),
    Contest("journey", "sleepy", "sharp"),
    Contest("journey", "sleepy", "sharp", little=True),
]
TEAMS = [
    ("sleepy", 3, "classic"),
    ("awake", 7, "classic"),
    ("awake", 12, "classic"),
    ("awake", 12, "alike"),
]


def team_row(skill: str, moons: int, shapes: str, games: int) -> str:
    rng, start = Random(0), new_game("sunrise", 2, moons=moons, shapes=shapes)
    wins = sum(bool(play(start, [skill], rng).winners) for _ in range(games))
    return f"| `{skill}` | {moons} | `{shapes}` | {wins / games:.1%} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each figure (default: 1000)")
    games = parser.parse_args().games
    if games < 1:
        parser.error("--games must be 1 or more")
    print("| game | player | against | wins, going first | wins, going last |\n|---|---|---|--:|--:|")
    for contest in CONTESTS:
        print(contest.row(games), flush=True)
    print("\n| sunrise, for two who are | moons | shapes | wins |\n|---|--:|---|--:|")
    for team in TEAMS:
        print(team_row(*team, games), flush=True)


if __name__ == "__main__":
    main()
