"""Chooses the children's own moons for a game, and the moons whose places they take."""

from collections.abc import Collection
from random import Random

from moontable.rules.cuts import CLASSIC_CUTS, rounded_cut
from moontable.rules.cutting import FIRST_FAMILY, MARGINS, TRACE_ERROR, Profile
from moontable.rules.moon_game import MoonGame
from moontable.rules.moves import SwapIn
from moontable.rules.own_moon import spell
from moontable.session.own_moons import OwnMoons

SPARE_TRIES = 2  # at moons that turn out not to fit. Each takes a little of a frame


def choose_swaps(game: MoonGame, moons: OwnMoons, outfits: Collection[object], rng: Random) -> SwapIn | None:
    """One that is too like a single moon takes its place. None joins look-alikes: it would stand out."""
    places, wanted, likeness = list(game.open_to_own), game.own_wanted, game.cutting.likeness
    if not (moons.made and wanted and likeness < FIRST_FAMILY):
        return None
    edges = {
        number: Profile.of(rounded_cut(design.corners) if design else CLASSIC_CUTS[number - 1])
        for number, design in ((number, game.design(number)) for number in range(1, game.moons + 1))
    }
    margin, swaps = MARGINS[likeness] + TRACE_ERROR, dict[int, str]()
    for moon in [moon for moon in moons.in_turn(outfits) if not game.has_had(moon)][: wanted + SPARE_TRIES]:
        edge = Profile.of(rounded_cut(moon.corners))
        too_like = [number for number, other in edges.items() if not edge.is_unlike(other, margin)]
        moons.had_its_turn(moon)
        if len(too_like) <= 1 and (place := too_like[0] if too_like else rng.choice(places)) in places:
            places.remove(place)
            edges[place], swaps[place] = edge, spell(moon)
            if len(swaps) == wanted:
                break
    return SwapIn(tuple(swaps), tuple(swaps.values())) if swaps else None
