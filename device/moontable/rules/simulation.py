"""Whole games between bots, with no table."""

import math
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from moontable.rules.bot import PICK_SECONDS, Bot
from moontable.rules.estimates import Skills
from moontable.rules.fair_play import FairPlay
from moontable.rules.game import Game
from moontable.rules.hints import NO_HINT, Hint, Seen, seen_after
from moontable.rules.moves import Claim, Move, Pick
from moontable.rules.race import RaceGame

HINTS_FOLLOWED = 0.8  # the share that a child follows


@dataclass(frozen=True)
class HouseRules:
    """What bears on a game between bots, beside the game's own options."""

    outlines: bool = False
    little: Collection[int] = ()  # the players who are little ones
    head_start: float = 0.0  # the seconds that they get in a race
    # For fair play, by player: what the table has learnt of each child, and the level of each computer.
    children: Mapping[int, Skills] = field(default_factory=dict)
    levels: Mapping[int, float] = field(default_factory=dict)


NO_HOUSE_RULES = HouseRules()
Simulation = Callable[[Game, Sequence[str], Random, HouseRules], Game]  # as `play`


def play(game: Game, skills: Sequence[str], rng: Random, house: HouseRules = NO_HOUSE_RULES) -> Game:
    """The game at its end. Give one skill for all, or one a player."""
    for _, after in playout(game, skills, rng, house):
        game = after
    return game


def playout(
    game: Game, skills: Sequence[str], rng: Random, house: HouseRules = NO_HOUSE_RULES
) -> Iterator[tuple[Move, Game]]:
    """Each move from here to the end, chance included, with the game after it."""
    if len(skills) not in (1, game.players):
        raise ValueError(f"give one skill, or one for each of the {game.players} players, not {len(skills)}")
    bots = [Bot(skills[p % len(skills)], p, rng, house.levels.get(p)) for p in range(game.players)]
    outlines = house.outlines or game.needs_outlines
    fair = FairPlay(house.children, house.little, outlines)
    search: _Search | None = None
    seen: Seen = {}
    while not game.over:
        move = fair.chance(game, rng) or game.chance(rng) or game.automatic_move()
        if move is None and isinstance(game, RaceGame) and game.searchers:
            search = search or _Search(game, bots, house, fair, rng)
            move = search.next_claim(game)
        elif move is None:
            move = bots[game.player].choose(game, outlines)
            if (hint := fair.hint(game, seen)) != NO_HINT:
                move = _helped(move, hint, game, rng)
                for other in bots:
                    if other.player != game.player:
                        other.overhear(hint)
            fair.watch(game, seen, move)
        turns, (game, events) = game.turns, game.apply(move)
        if search and game.turns != turns:  # the race may be over before everyone has had a go
            search = None
        seen = seen_after(seen, events)
        for bot in bots:
            bot.watch(events)
        yield move, game


def _helped(own: Move, hint: Hint, game: Game, rng: Random) -> Move:
    """A child's move, after a hint that it may not heed."""
    hinted = [move for move in game.legal_moves() if isinstance(move, Pick) and hint.narrow([move.place])]
    return rng.choice(hinted) if own not in hinted and rng.random() < HINTS_FOLLOWED else own


class _Search:
    """One round of a race, in which the bots claim in the order of their slaps."""

    def __init__(
        self, game: RaceGame, bots: Sequence[Bot], house: HouseRules, fair: FairPlay, rng: Random
    ) -> None:
        self._race, self._house = fair.race(game), house
        self._bots = [bots[player] for player in game.searchers]
        rng.shuffle(self._bots)  # so that a tie is drawn by lot
        self._finds = {bot.player: bot.thinking_time(game) for bot in self._bots}
        self._drawn_to_glimmer: set[int] = set()
        for player, glimmers in self._race.glimmers.items():
            notices = glimmers + rng.uniform(*PICK_SECONDS) if rng.random() < HINTS_FOLLOWED else math.inf
            if notices < self._finds[player]:
                self._finds[player] = notices
                self._drawn_to_glimmer.add(player)

    def next_claim(self, game: RaceGame) -> Move:
        bot = min(self._bots, key=self._takes_effect)
        self._bots.remove(bot)
        player, slaps = bot.player, max(self._finds[bot.player], self._race.wakes(bot.player))
        claim = (
            Claim(player, game.answer_for(player))
            if player in self._drawn_to_glimmer
            else bot.choose(game, True)
        )
        assert isinstance(claim, Claim)
        self._race.slapped(player, slaps)
        self._race.claimed(game, claim, slaps)
        return claim

    def _takes_effect(self, bot: Bot) -> tuple[float, bool]:
        """A slap that wakes a button comes before the slap on that button."""
        finds, wakes, house = self._finds[bot.player], self._race.wakes(bot.player), self._house
        head_start = 0.0 if wakes or bot.player in house.little else house.head_start
        if bot.eager and any(other.player in house.little for other in self._bots):
            return max(finds, wakes, head_start), finds < wakes
        return max(finds, wakes) + head_start * bool(house.little), finds < wakes
