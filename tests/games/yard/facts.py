ALL_PIECES = range(36)  # the squares, since no machine is known before chance picks the puzzle
disguised = None  # nothing is hidden


def pieces(game):
    """Two machines on one square would count it twice."""
    covered = [s for m, place in zip(game.machines, game.places, strict=True) for s in m.squares(place)]
    return [*covered, *(square for square in ALL_PIECES if square not in covered)]


def way_out(game):
    return game.next_slide
