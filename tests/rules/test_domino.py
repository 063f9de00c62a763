from itertools import combinations_with_replacement

import pytest

from moontable.rules import Result, new_game, replay
from moontable.rules.domino import CARDS, Card, Domino, Draw, Drew, Laid, Lay, Pass, Passed
from moontable.rules.moves import Lots, Shuffle


def cards(text):
    return tuple(Card(int(low), int(high)) for low, high in text.split())


def site(*hands, pile=""):
    """A game in which the builder shows pictures 0 and 1."""
    return Domino(players=len(hands), hands=tuple(map(cards, hands)), pile=cards(pile), arms=((0,), (1,)))


def test_the_cards_are_every_pair_of_seven_pictures():
    assert list(CARDS) == list(combinations_with_replacement(range(7), 2))


@pytest.mark.parametrize(("players", "each"), [(2, 8), (3, 6), (4, 4), (5, 4), (6, 4)])
def test_the_deal(players, each):
    game = replay(new_game("domino", players), [Shuffle(tuple(range(28))), Lots(6, 2)])
    assert game.scores == (each,) * players
    assert game.pile == CARDS[each * players :]
    assert game.ends == (6, 2)


def test_a_laid_card_makes_its_other_picture_the_end():
    game, events = site("15 23", "04").apply(Lay(1, 5, 1))
    assert events == (Laid(0, Card(1, 5), end=1),)
    assert (game.ends, game.hands[0], game.player) == ((0, 5), cards("23"), 1)


def test_a_card_that_fits_both_ends_goes_at_either():
    game = site("01 23", "04")
    assert game.legal_moves() == (Lay(0, 1, 0), Lay(0, 1, 1))
    assert [game.apply(lay)[0].ends for lay in game.legal_moves()] == [(1, 1), (0, 0)]


def test_a_double_is_an_ordinary_card():
    game, _ = site("00 23", "04").apply(Lay(0, 0, 0))
    assert (game.ends, game.player) == ((0, 1), 1)


def test_you_draw_only_when_nothing_fits():
    assert site("02 34", "56", pile="66").legal_moves() == (Lay(0, 2, 0),)
    assert site("22 34", "56", pile="66").legal_moves() == (Draw(),)


def test_a_drawn_card_that_does_not_fit_ends_the_turn():
    game, events = site("22", "56", pile="66 05").apply(Draw())
    assert events == (Drew(0),)
    assert (game.hands[0], game.pile, game.player) == (cards("22 66"), cards("05"), 1)


def test_a_drawn_card_that_fits_may_be_laid_or_kept():
    game, _ = site("22", "56", pile="00 66").apply(Draw())
    assert game.legal_moves() == (Lay(0, 0, 0), Pass())
    kept, events = game.apply(Pass())
    assert (events, kept.hands[0], kept.turns) == ((Passed(0),), cards("22 00"), 1)
    assert kept.legal_moves() == (Draw(),)
    assert replay(game, [Lay(0, 0, 0)]).turns == 1


def test_with_an_empty_pile_you_pass_and_it_counts_as_a_turn():
    game = site("22", "05 66")
    assert game.legal_moves() == (Pass(),)
    assert replay(game, [Pass()]).turns == 1


def test_the_first_with_no_cards_wins():
    game, _ = site("02", "12 34", pile="66").apply(Lay(0, 2, 0))
    assert game.result() == Result("domino", turns=1, winners=(0,), scores=(0, 2))


def test_when_nobody_can_lay_the_fewest_cards_win_and_ties_share():
    game = site("22", "33 34", "44 45 46", pile="66")
    assert not game.over
    assert replay(game, [Draw()]).result() == Result("domino", turns=1, winners=(0, 1), scores=(2, 2, 3))
