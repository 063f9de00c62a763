"""Whole games between computer sandmen, with no table."""

from collections.abc import Collection, Iterator, Sequence
from random import Random

from moontable.rules.computer import Bot
from moontable.rules.game import Game
from moontable.rules.moves import Check, Move

HEAD_START_SECONDS = 3


def play(
    game: Game, skills: Sequence[str], rng: Random, *, outlines: bool = False, little: Collection[int] = ()
) -> Game:
    """The game at its end. Give one skill for all or one a player; `little` lists the little ones."""
    for _, after in playout(game, skills, rng, outlines=outlines, little=little):
        game = after
    return game


def playout(
    game: Game, skills: Sequence[str], rng: Random, *, outlines: bool = False, little: Collection[int] = ()
) -> Iterator[tuple[Move, Game]]:
    """Each move from here to the end, chance included, with the game after it."""
    if len(skills) not in (1, game.players):
        raise ValueError(f"give one skill, or one for each of the {game.players} players, not {len(skills)}")
    bots = [Bot(skills[player % len(skills)], player, rng) for player in range(game.players)]
    queue: list[Bot] = []
    while not game.over:
        move = game.chance(rng)
        if move is None and Check() in game.legal_moves() and not game.searchers:
            move = Check()
        if move is None:
            queue = queue or _race(game, bots, little, rng) or [bots[game.player]]
            bot = queue.pop(0)
            move = bot.choose(game, outlines or game.needs_outlines or bot.player in little)
        game, events = game.apply(move)
        for bot in bots:
            bot.watch(events)
        yield move, game


def _race(game: Game, bots: Sequence[Bot], little: Collection[int], rng: Random) -> list[Bot]:
    """Those who search at once, quickest first."""

    def slaps_at(bot: Bot) -> float:
        return bot.thinking_time(game) + (0 if bot.player in little else HEAD_START_SECONDS)

    searchers = [bots[player] for player in game.searchers]
    rng.shuffle(searchers)  # so that a tie is drawn by lot
    return sorted(searchers, key=slaps_at)
