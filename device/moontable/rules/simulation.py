"""Whole games between bots, with no table."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from moontable.rules.bot import Bot
from moontable.rules.game import Game
from moontable.rules.hints import NO_HINT, Hint, Seen, seen_after
from moontable.rules.moves import Flip, Move
from moontable.rules.view import flip_places

HINTS_FOLLOWED = 0.8  # the share that a little one follows


@dataclass(frozen=True)
class HouseRules:
    """The settings that bear on a game between bots, beside the game's own options."""

    outlines: bool = False
    little: Collection[int] = ()  # the players who are little ones
    head_start: float = 0.0  # the seconds that they get in a race


NO_HOUSE_RULES = HouseRules()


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
    bots = [Bot(skills[player % len(skills)], player, rng) for player in range(game.players)]
    queue: list[Bot] = []
    seen: Seen = {}
    while not game.over:
        move = game.chance(rng) or game.automatic_move()
        if move is None:
            queue = queue or _race(game, bots, house, rng) or [bots[game.player]]
            bot = queue.pop(0)
            move = bot.choose(game, house.outlines or game.needs_outlines)
            if bot.player in house.little and (hint := game.hint(seen)) != NO_HINT:
                move = _helped(move, hint, game, rng)
                for other in bots:
                    if other is not bot:
                        other.overhear(hint)
        turns, (game, events) = game.turns, game.apply(move)
        if game.turns != turns:
            queue = []  # the race may be over before everyone has had a go
        seen = seen_after(seen, events)
        for bot in bots:
            bot.watch(events)
        yield move, game


def _helped(own: Move, hint: Hint, game: Game, rng: Random) -> Move:
    """A little one's move, after a hint that it may not heed."""
    hinted = [Flip(place) for place in hint.narrow(flip_places(game.legal_moves()))]
    return rng.choice(hinted) if own not in hinted and rng.random() < HINTS_FOLLOWED else own


def _race(game: Game, bots: Sequence[Bot], house: HouseRules, rng: Random) -> list[Bot]:
    """Those who search at once, quickest first."""

    def slaps_at(bot: Bot) -> float:
        return bot.thinking_time(game) + (0 if bot.player in house.little else house.head_start)

    searchers = [bots[player] for player in game.searchers]
    rng.shuffle(searchers)  # so that a tie is drawn by lot
    return sorted(searchers, key=slaps_at)
