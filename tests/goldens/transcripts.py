"""The transcripts that are kept: bots play each game, and every move and event is written down."""

from pathlib import Path
from random import Random

from moontable.games.registry import GAMES
from moontable.session.lineup import Lineup, Player

FOLDER = Path(__file__).parent / "transcripts"
SKILLS = ("sharp", "awake", "sharp", "sleepy", "awake", "sharp")


def transcript(game):
    """Two games: the fewest players with the usual rules, then the most with every variant changed."""
    counts = GAMES[game].rules.player_counts
    variants = {variant.option: list(variant.icons)[-1] for variant in GAMES[game].variants}
    return "\n".join([*_lines(game, counts[0], {}), "", *_lines(game, counts[-1], variants), ""])


def _lines(game, count, variants):
    yield f"# {game} for {count}" + "".join(f", {option} = {value}" for option, value in variants.items())
    players = tuple(Player(seat, bot=SKILLS[seat]) for seat in range(count))
    lineup, moves, now = Lineup(game, players, GAMES[game].options(**variants)), [], 0.0
    session = GAMES[game].session(lineup, Random(1), now, record=moves.extend)
    while True:
        yield from (f"{now:7.2f}  {move}" for move in moves)
        yield from (f"{now:7.2f}      {event}" for event in session.take_events())
        moves.clear()
        if session.game.over:
            break
        session.advance(now := session.next_deadline())
    yield session.game.result().line()
