"""The building site's noises: toy versions of the real ones, in the same key as everything else."""

from tools.sounds.instruments import Samples, breath, felt, hum, in_room, marimba, music_box, run, together


def site_noises() -> dict[str, Samples]:
    noises = (_digger, _sign, _lorry, _mixer, _shovel, _wall, _crane, _hammer)
    return {f"site-{noise.__name__.lstrip('_')}": noise() for noise in noises}


def _digger() -> Samples:
    """An engine that putters, and two scoops."""
    chug = together((0, felt("G3", 0.09)), (0, 0.5 * felt("G4", 0.07)), (0, 0.3 * breath("G4", 0.05)))
    scoop = 0.45 * breath("D5", 0.26, swell=0.6)
    return together((0, run(9 / 98, *[chug] * 10)), (0.1, scoop), (0.6, scoop))


def _sign() -> Samples:
    """The bell at a crossing."""
    return in_room(run(0.22, *(music_box(note, 0.45) for note in ("E6", "C6", "E6", "C6"))))


def _lorry() -> Samples:
    """Toot, tooot."""

    def horn(seconds: float) -> Samples:
        reeds = {"E4": 1, "G4": 0.8, "E5": 0.5, "G5": 0.4, "D6": 0.2, "E6": 0.15}
        return together(*((0, strength * hum(note, seconds, 0.12)) for note, strength in reeds.items()))

    return run(0.24, horn(0.2), horn(0.5))


def _mixer() -> Samples:
    """A drum that drones, and something wet that goes round in it."""
    slosh = run(0.3, *(0.6 * breath(note, 0.34, swell=0.5) for note in ("A4", "E5", "A4")))
    bubbles = run(0.3, *(0.5 * hum(notes, 0.09) for notes in ("C4 A4", "D4 C5", "E4 D5")))
    return together((0, 0.6 * hum("A3", 1.0, 0.4)), (0, slosh), (0.2, bubbles))


def _shovel() -> Samples:
    """A scrape, the ring of the blade, and sand that lands."""
    sand = together((0, felt("D4", 0.2)), (0, 0.5 * breath("A5", 0.22, swell=0.1)))
    return together(
        (0, 0.7 * breath("A6", 0.28, swell=0.8)), (0.24, 0.7 * music_box("A5", 0.3)), (0.68, sand)
    )


def _wall() -> Samples:
    """Three bricks, each on the last."""
    bricks = (
        together((0, marimba(note, 0.12)), (0, 0.5 * breath("C6", 0.03)), (0.05, 0.4 * marimba(note, 0.08)))
        for note in ("C5", "E5", "G5")
    )
    return in_room(run(0.33, *bricks), 0.2)


def _crane() -> Samples:
    """A ratchet, a load that rises, and a ping at the top."""
    ratchet = run(0.07, *[0.5 * breath("G6", 0.025, swell=0.15)] * 10)
    return together((0, ratchet), (0, 0.45 * hum("G4 G5", 0.75, 0.7)), (0.72, music_box("C6", 0.5)))


def _hammer() -> Samples:
    knock = together((0, marimba("A4", 0.18)), (0, 0.25 * breath("E6", 0.025, swell=0.15)))
    return run(0.15, knock, 0.8 * knock)
