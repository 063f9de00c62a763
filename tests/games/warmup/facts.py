from moontable.rules.pieces import HALVES, Half

ALL_PIECES = HALVES
disguised = None


def pieces(game):
    whole = [Half(moon, nose) for moon in game.whole for nose in (True, False)]
    return [*whole, *(game.halves[place] for place in game.places)]
