from moontable.rules.comet import Comet

ALL_PIECES = Comet.halves


def pieces(game):
    return game.halves


disguised = None  # every outline is in view
