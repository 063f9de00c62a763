"""Evens out one game between children, and learns from it. The table and the simulation both use it."""

import math
from collections.abc import Collection, Mapping
from random import Random

from moontable.rules.estimates import MATCHING, REMEMBERING, SPEED, Measure, Skills, choice_evidence
from moontable.rules.fair_race import FairRace
from moontable.rules.game import Game
from moontable.rules.hints import NO_HINT, Hint, Seen
from moontable.rules.moves import Move, Pick
from moontable.rules.race import RaceGame
from moontable.rules.view import places_of

# A lead counts once it is this many standard deviations beyond the least that is worth evening out.
DOUBTS = 1.0
LEAST_LEAD, LEAST_SPEED_LEAD, LEAST_MATCHING_LEAD = 0.1, 0.15, 0.35
# A gap is the logarithm of how many times quicker the quickest child is. Beyond this one, a fair score
# is more than an even share, so that help comes before the child falls behind.
WIDE_GAP, WIDEST_GAP = 1.0, 1.5
ROUNDS_A_RIVAL = 2  # that a child who has never been timed must lose, before it is more than bad luck
MOST_REMINDED = 0.9  # of a child's turns: the rest show how they do by themselves


class FairPlay:
    """`children` has the skills of each child who is playing now, and its owner keeps it up to date.

    With none, as under `fair_play = no`, it only reminds the `little` ones.
    """

    def __init__(self, children: Mapping[int, Skills], little: Collection[int], outlines: bool) -> None:
        self.children, self.little, self._outlines = children, little, outlines
        self._reminding: tuple[object, bool] = (None, False)  # in which turn, and whether
        self._short: dict[int, float] = {}

    def hint(self, game: Game, seen: Seen) -> Hint:
        """For the child whose turn it is."""
        if game.player not in self.children:
            return game.hint(seen) if game.player in self.little else NO_HINT
        return game.hint(game.in_view(seen, self._outlines)) if self._reminds(game) else NO_HINT

    def watch(self, game: Game, seen: Seen, move: Move) -> None:
        """Before a move is played: did the child find, unaided, what a hint would have shown?"""
        if not isinstance(move, Pick) or game.player not in self.children or self._reminds(game):
            return
        hint, places = game.hint(game.in_view(seen, self._outlines)), places_of(game.legal_moves())
        right = hint.narrow(places)
        if (hint.half or hint.ruled_out) and len(right) < len(places):
            evidence = choice_evidence(move.place in right, luck=len(right) / len(places))
            self.children[game.player][self._measure(game)].note(evidence)

    def chance(self, game: Game, rng: Random) -> Move | None:
        """The table's move in place of the chance that is due, if this game evens itself out so."""
        if not (self.children and isinstance(game, RaceGame) and game.chance_due()):
            return None
        return game.evened_chance(self._find_short(game), rng)

    def race(self, game: RaceGame, timed: bool = True) -> FairRace:
        """For the search that is about to begin. With a moonbeam to wait for, it isn't `timed`."""
        searchers = {player: skills for player, skills in self.children.items() if player in game.searchers}
        slower = {
            player: [other for other in searchers if self._outruns(player, other)] for player in searchers
        }
        return FairRace(game, searchers, slower, self.little, self._short, timed)

    def share_reminded(self, player: int, measure: Measure) -> float:
        """Enough of their turns to bring them near the best of the others."""
        if player in self.little:
            return 1.0
        own = self.children[player][measure].at_best
        leads = [
            skills[measure].belief.mean - own.mean
            for skills in self.children.values()
            if skills[measure].belief.lead_over(own, DOUBTS) > LEAST_LEAD
        ]
        return min(max(leads, default=0.0) / max(0.95 - own.mean, 0.1), MOST_REMINDED)

    def _measure(self, game: Game) -> Measure:
        return game.measure or (MATCHING if self._outlines else REMEMBERING)

    def _reminds(self, game: Game) -> bool:
        """It is settled once a turn, with any extra ones, and draws nothing from the game's chance."""
        if self._reminding[0] != game.passes:
            player, measure = game.player, self._measure(game)
            by_lot = self.children[player][measure].next_lot() < self.share_reminded(player, measure)
            self._reminding = (game.passes, by_lot or (self._outlines and game.stuck))
        return self._reminding[1]

    def _find_short(self, game: Game) -> dict[int, float]:
        """For each child who is outrun, the weakest first: how far they are from a fair score."""
        children = self.children
        paces = {player: _pace(skills) for player, skills in children.items()}
        behind = [player for player in children if any(self._outruns(other, player) for other in children)]
        behind.sort(key=lambda player: (player not in self.little, paces[player]))

        best, even = max(paces.values()), sum(game.scores) / len(game.present)
        gaps = {p: WIDEST_GAP if p in self.little else math.log(best / paces[p]) for p in behind}
        self._short = {p: even + min(gap, WIDEST_GAP) - WIDE_GAP - game.scores[p] for p, gap in gaps.items()}
        return self._short

    def _outruns(self, player: int, other: int) -> bool:
        if player in self.little or other in self.little:
            return player not in self.little
        # Once a child is found to be behind, the help doesn't come and go from round to round.
        doubts = 0.0 if other in self._short else DOUBTS
        own, theirs = self.children[player], self.children[other]
        timed = theirs[SPEED].is_known or theirs[SPEED].moves_seen >= ROUNDS_A_RIVAL * len(self.children)
        quicker = timed and own[SPEED].belief.lead_over(theirs[SPEED].at_best, doubts) > LEAST_SPEED_LEAD
        surer = own[MATCHING].belief.lead_over(theirs[MATCHING].at_best, doubts) > LEAST_MATCHING_LEAD
        return (quicker or surer) and _pace(own) > _pace(theirs)


def _pace(skills: Skills) -> float:
    """Right slaps a second. Slapping blindly is not being quick."""
    return math.exp(skills[SPEED].belief.mean) * max(skills[MATCHING].belief.mean, 0.05)
