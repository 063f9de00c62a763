"""The transcripts that are kept: bots play each game, and every move and event is written down."""

from pathlib import Path
from random import Random

from moontable.rules.box import GAMES
from moontable.scenes.games.registry import SCENES
from moontable.settings import Settings
from moontable.table.lineup import Lineup, Player
from moontable.table.party import Party

FOLDER = Path(__file__).parent / "transcripts"
SKILLS = ("sharp", "awake", "sharp", "sleepy", "awake", "sharp")


def transcript(game):
    """Two games: the fewest players with the usual rules, then the most with every variant changed."""
    counts = GAMES[game].player_counts
    variants = {choice.option: list(choice.icons)[-1] for choice in SCENES[game].choices}
    return "\n".join([*_lines(game, counts[0], {}), "", *_lines(game, counts[-1], variants), ""])


def _lines(game, count, variants):
    yield f"# {game} for {count}" + "".join(f", {option} = {value}" for option, value in variants.items())
    players = tuple(Player(seat, computer=SKILLS[seat]) for seat in range(count))
    lineup, moves, now = Lineup(game, players, {**Party(game, Settings()).options, **variants}), [], 0.0
    sitting = SCENES[game].sitting_type(lineup, Random(1), now, record=moves.extend)
    while True:
        yield from (f"{now:7.2f}  {move}" for move in moves)
        yield from (f"{now:7.2f}      {event}" for event in sitting.take_news())
        moves.clear()
        if sitting.game.over:
            break
        sitting.advance(now := sitting.next_deadline())
    yield sitting.game.result().line()
