import math
from functools import cache
from itertools import combinations
from random import Random

import pytest

from moontable.games.domino.positions import (
    CARD_SIZE,
    END_SIZE,
    LARGE_SCALE,
    lay_out_chain,
    lay_out_hand,
    open_field,
)
from moontable.rules import new_game
from moontable.rules.domino import Lay
from moontable.rules.simulation import playout
from moontable.stage.geometry import HEIGHT, WIDTH, Box, Point
from moontable.stage.seats import SEATS

GAMES_EACH = 1000
TABLE = Box(0, 0, WIDTH, HEIGHT)


def overlap(one, other):
    return min(one.right, other.right) - max(one.left, other.left) > 1 and (
        min(one.bottom, other.bottom) - max(one.top, other.top) > 1
    )


def inside(box, field):
    return all(
        field.holds(corner)
        for corner in (
            box.centre._replace(x=box.left + 1, y=box.top + 1),
            box.centre._replace(x=box.right - 1, y=box.bottom - 1),
        )
    )


def outline(seat, spot):
    short, long = CARD_SIZE * spot.scale, 2 * CARD_SIZE * spot.scale
    return Box.around(spot.at, *((long, short) if SEATS[seat].angle % 180 else (short, long)))


@cache
def checked_hand(seat, seats, small, large):
    hand = lay_out_hand(seat, seats, small, large)
    fan, row = ([outline(seat, spot) for spot in spots] for spots in (hand.small, hand.large))
    assert (len(fan), len(row)) == (small, large)
    assert all(spot.scale == LARGE_SCALE for spot in hand.large)
    assert not any(overlap(*pair) for pair in combinations(row, 2))
    assert not any(overlap(card, other) for card in row for other in fan)
    assert all(inside(card, TABLE) and not overlap(card, hand.field) for card in fan + row)
    for other in set(seats) - {seat}:
        theirs = [outline(other, spot) for spot in lay_out_hand(other, seats, 18, 0).small]
        assert not any(
            overlap(card, their) for card in fan + row for their in (theirs[0], theirs[9], theirs[-1])
        )
    return hand.field


@cache
def checked_chain(cards, field):
    chain = lay_out_chain(cards, field)
    cells = [Box.around(at, chain.cell) for at in (chain.builder, *chain.arms[0], *chain.arms[1])]
    ends = [Box.around(at, END_SIZE) for at in chain.ends]
    assert [len(arm) for arm in chain.arms] == [1 + 2 * laid for laid in cards]
    assert len({(round(cell.left), round(cell.top)) for cell in cells}) == len(cells)
    assert all(inside(box, field) for box in cells + ends)
    assert not overlap(*ends)
    for end, arm in zip(ends, chain.arms, strict=True):
        assert {cell.centre for cell in cells if overlap(end, cell)} <= {
            Box.around(arm[-1], chain.cell).centre
        }
    return chain.cell


@pytest.mark.parametrize("players", range(2, 7))
def test_nothing_covers_anything_in_random_games(players):
    rng, states = Random(players), set()
    for _ in range(GAMES_EACH):
        seats = tuple(sorted(rng.sample(range(6), players)))
        for _, game in playout(new_game("domino", players), ["random"], rng):
            if game.arms:
                hand = game.hands[game.player]
                large = sum(bool(game.fits(card)) for card in hand)
                arms = tuple(len(arm) - 1 for arm in game.arms)
                states.add((seats[game.player], seats, len(hand) - large, large, arms))
    assert min(checked_chain(arms, checked_hand(*hand)) for *hand, arms in states) >= 40


@pytest.mark.parametrize("seat", range(6))
def test_a_hand_of_eighteen_fits_whatever_can_be_played(seat):
    for other in set(range(6)) - {seat}:
        for large in (*range(14), 18):
            checked_chain((4, 5), checked_hand(seat, (seat, other), 18 - large, large))


def test_the_longest_chain_fits_however_it_is_split():
    assert min(checked_chain((left, 27 - left), open_field(range(6))) for left in range(28)) >= 50


def play_until(table, wanted):
    scene = table.start("domino", 2)
    while not (
        cards := [
            card
            for card in scene.session.game.hands[scene.session.game.player]
            if wanted(scene.session.game, card)
        ]
    ):
        assert not scene.session.game.over, "try another seed"
        table.children.step(scene)
    table.wait(1)
    return scene.session, cards[0]


def test_a_card_that_fits_both_ends_waits_to_be_told_which(make_table):
    table = make_table()
    session, card = play_until(table, lambda game, card: len(game.fits(card)) == 2)
    before = session.game
    table.use(("card", *card))
    assert session.game is before
    table.use(("end", 1))
    assert session.game == before.apply(Lay(*card, 1))[0]


def test_a_held_button_shows_only_that_childs_cards_and_touches_lay_nothing(make_table):
    table = make_table("hidden_hands = yes")
    session, card = play_until(table, lambda game, card: len(game.fits(card)) == 1)
    before, player = session.game, session.game.player

    def showing():
        return [{table.art(("card", *card)) for card in hand} == {"site/card"} for hand in before.hands]

    assert showing() == [False, False]
    at = table.layout.targets["card", *card].box.centre
    table.pins.set(session.lineup.players[player].seat, True)
    table.wait(0.6)
    table.touch(at)
    assert (showing(), session.game) == ([player == 0, player == 1], before)
    table.wait(8)  # a stuck button must not stop the game
    table.use(("card", *card))
    assert session.game.turns == before.turns + 1


def drag_card(table, card, end):
    table.drag(table.layout.targets["card", *card].box.centre, table.scene.drop_spot(Lay(*card, end)))


@pytest.mark.parametrize("end", [0, 1])
def test_a_card_is_laid_at_the_end_that_it_is_dragged_to(make_table, end):
    table = make_table()
    session, card = play_until(table, lambda game, card: len(game.fits(card)) == 2)
    before = session.game
    drag_card(table, card, end)
    assert session.game == before.apply(Lay(*card, end))[0]


def test_a_card_and_its_pictures_follow_the_finger_and_go_back_if_it_lets_go_nowhere(make_table):
    table = make_table()
    session, card = play_until(table, lambda game, card: game.fits(card))
    before, home, nowhere = session.game, table.layout.targets["card", *card].box.centre, Point(400, 700)
    table.drag(home, nowhere, let_go=False)
    assert sum(math.dist(sprite.at, nowhere) < 62 for sprite in table.screen.showing.sprites) == 3
    table.screen.finger("up", nowhere)
    table.wait(3)
    assert (session.game, table.layout.poses["card", *card].sprite.at) == (before, home)


def test_a_card_that_fits_neither_end_moves_too_and_is_shown_the_ones_that_do(make_table):
    table = make_table()
    session, card = play_until(
        table, lambda game, card: not game.fits(card) and isinstance(game.legal_moves()[0], Lay)
    )
    before = session.game
    drag_card(table, card, 0)
    assert (session.game, table.speaker.sounds[-1], table.layout.hand is None) == (before, "miss", False)
    table.wait(2)
    table.use(("card", *card))
    fitting = [
        table.layout.poses["card", *c].sprite.at for c in before.hands[before.player] if before.fits(c)
    ]
    assert (session.game, table.layout.hand[1] in fitting) == (before, True)


@pytest.mark.parametrize(("hidden", "side"), [("no", "site/card"), ("yes", "site/card-back")])
def test_a_card_that_is_dropped_at_the_wrong_end_lights_the_right_one(make_table, hidden, side):
    table = make_table(f"hidden_hands = {hidden}")
    session, card = play_until(table, lambda game, card: game.turns > 3 and len(game.fits(card)) == 1)
    before, (end,) = session.game, session.game.fits(card)
    drag_card(table, card, 1 - end)
    assert (session.game, list(table.layout.offer.keys)) == (before, [("end", end)])
    assert table.art(("card", *card)) == side
    table.use(("end", end))
    assert session.game == before.apply(Lay(*card, end))[0]


@pytest.mark.parametrize("hidden", ["no", "yes"])
@pytest.mark.parametrize("keeps", [False, True])
def test_after_a_draw_the_moonbeam_offers_laying_and_keeping(make_table, hidden, keeps):
    table = make_table(f"hidden_hands = {hidden}", seed=9)
    session, card = play_until(table, lambda game, card: card == game.drawn and len(game.fits(card)) == 1)
    player = session.game.player
    table.beam_to(table.scene.seat_number(player), "keep" if keeps else ("card", *card))
    assert (card in session.game.hands[player], session.game.player) == (keeps, 1 - player)
