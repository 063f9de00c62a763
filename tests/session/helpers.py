"""A lineup to test with, and a session that keeps every deadline."""

import math

from moontable.games.registry import GAMES
from moontable.rules.estimates import Skills
from moontable.session.lineup import Lineup, Player


def lineup(game="rally", players=3, little=(), bots=(), **options):
    seats = (Player(seat, seat in little, "sharp" if seat in bots else None) for seat in range(players))
    return Lineup(game, tuple(seats), GAMES[game].options(**options))


def run(session, until):
    """Keep every deadline on time. Returns the events, each with its time."""
    events = [(None, item) for item in session.take_events()]
    while (due := session.next_deadline()) <= until:
        session.advance(due)
        assert session.next_deadline() > due, "the loop would spin"
        events += [(due, item) for item in session.take_events()]
    return events


def skilled(remembers=0.95, seconds=4.0, matches=0.9):
    """The skills of a child whom the table knows well."""
    means = {"remembering": remembers, "speed": -math.log(seconds), "matching": matches}
    return Skills({name: {"mean": mean, "variance": 0.003, "odd days": []} for name, mean in means.items()})
