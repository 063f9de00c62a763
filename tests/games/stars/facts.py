ALL_PIECES = range(24)  # the lines


def pieces(game):
    return [*(join.line for join in game.joins), *game.grid.open_lines(game.drawn)]


disguised = None  # nothing is hidden
