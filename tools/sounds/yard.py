"""The noises of the machines that only the yard has, and of driving them about."""

from tools.sounds.instruments import Samples, breath, felt, hum, marimba, music_box, run, together


def yard_noises() -> dict[str, Samples]:
    machines = (_roller, _forklift, _tractor, _dumper, _bulldozer, _sweeper, _tanker, _logger)
    return {
        f"yard{noise.__name__.replace('_', '-')}": noise() for noise in (*machines, _bump, _rev, _reverse)
    }


def _roller() -> Samples:
    """Something heavy that goes round, and grit under it."""
    turn = together((0, hum("C4", 0.3, 0.6)), (0, 0.4 * hum("G4", 0.3, 0.6)))
    return together((0, run(0.22, turn, turn, turn)), (0, 0.3 * breath("E4", 0.74, swell=0.5)))


def _forklift() -> Samples:
    """An electric whine, and two pips."""
    return together((0, 0.7 * hum("C5 E5 G5", 0.4, 0.6)), (0.42, run(0.13, *[music_box("C6", 0.14)] * 2)))


def _tractor() -> Samples:
    """Put, put, put, put."""
    puts = (together((0, felt(note, 0.2)), (0, 0.25 * breath("D5", 0.04, 0.15))) for note in ("D4", "A3") * 2)
    return run(0.17, *puts)


def _dumper() -> Samples:
    """Stones that rattle in a skip."""
    stones = (0.6 * marimba(note, 0.07) for note in ("A5", "E5", "G5", "D5", "A5", "C5", "E5", "D5"))
    return together((0, 0.5 * hum("E4", 0.66, 0.2)), (0.04, run(0.072, *stones)))


def _bulldozer() -> Samples:
    """A growl, and tracks that clank."""
    clank = together((0, 0.5 * marimba("G4", 0.06)), (0, 0.3 * breath("G5", 0.03, 0.15)))
    return together(
        (0, hum("G3 A3", 0.7, 0.4)), (0, 0.5 * hum("G4 A4", 0.7, 0.4)), (0, run(0.11, *[clank] * 6))
    )


def _sweeper() -> Samples:
    swishes = (breath(note, 0.2, swell=0.6) for note in ("C6", "G5") * 2)
    return together((0, run(0.16, *swishes)), (0, 0.25 * hum("A4", 0.68, 0.5)))


def _tanker() -> Samples:
    """Glug, glug, glug."""
    return run(0.15, *(hum(notes, 0.13) for notes in ("G3 G4", "A3 A4", "C4 C5", "E4 E5")))


def _logger() -> Samples:
    """Logs that knock together."""
    knocks = ((0, "G4"), (0.1, "D4"), (0.27, "A4"), (0.35, "E4"), (0.5, "C4"))
    return together(*((second, marimba(note, 0.2)) for second, note in knocks))


def _bump() -> Samples:
    """Rubber, not metal."""
    return together(
        (0, felt("C4", 0.16)), (0, 0.5 * marimba("G4", 0.08)), (0, 0.3 * breath("C5", 0.04, 0.15))
    )


def _rev() -> Samples:
    """Vroom, vroom, and nowhere to go."""
    vroom = together((0, hum("G3 E4 C4", 0.3, 0.5)), (0, 0.35 * breath("G4", 0.3, swell=0.5)))
    return run(0.3, vroom, vroom)


def _reverse() -> Samples:
    """The beep of a lorry that backs."""
    return run(0.18, *[hum("A5", 0.11, 0.2)] * 2)
