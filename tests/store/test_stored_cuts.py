"""New moons are stored as shapes. These rows must open, and show the same moons, in every later release."""

from moontable.app.game_codec import decode, encode_move
from moontable.games.common.moon_set import MoonSet
from moontable.store.tables import GameRows

LINEUP = '{"game":"comet","options":{},"players":[{"seat":0,"little":false,"computer":null}]}'
POINT = "[[-12,-40,5],[%d,0,5],[-12,40,5]]"
CUTS = '{"moons":[' + ",".join(f"[{n},{n},{n},{POINT % (20 + 6 * n)}]" for n in range(8)) + '],"move":"cuts"}'
MOVES = [CUTS, '{"face":3,"move":"roll"}', '{"move":"time-up"}', CUTS, '{"face":8,"move":"roll"}']


def test_stored_cuts_replay_to_the_same_pictures_and_are_written_back_the_same():
    saved, game = decode(GameRows(LINEUP, MOVES))
    assert (game.turns, game.answer) == (1, 7)
    assert MoonSet(game).whole(2) == "new/010101f4d8051a0005f42805-whole"
    assert list(map(encode_move, saved.moves)) == MOVES
