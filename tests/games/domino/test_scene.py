import math
from functools import cache
from itertools import combinations, takewhile
from random import Random

import pytest

from moontable.games.domino.drawing import chain_poses
from moontable.games.domino.house import PARTS
from moontable.games.domino.positions import (
    CARD_SIZE,
    END_SIZE,
    MOST_FORESEEN,
    PAD_ROOM,
    hand_spot,
    lay_out_chain,
    lay_out_hand,
    open_field,
    way_out,
)
from moontable.rules import new_game
from moontable.rules.domino import PICTURES, Lay
from moontable.rules.simulation import playout
from moontable.stage.frame import WHITE
from moontable.stage.geometry import FINGERTIP, HEIGHT, WIDTH, Box, Point
from moontable.stage.seats import SEATS
from moontable.ui.seating import CORNERS
from tests.ui.layouts import check_layout

GAMES_EACH = 25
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
    return Box.around(
        spot.at, *((long, short) if bool(SEATS[seat].angle % 180) != spot.sideways else (short, long))
    )


def around_pad(seat):
    """The pad and the builder who stands ahead of it."""
    near, far = (Box.around(hand_spot(seat, PAD_ROOM / 2, ahead), 96) for ahead in (140, 250))
    return Box(*map(min, near[:2], far[:2]), *map(max, near[2:], far[2:]))


@cache
def furniture(seat, seats):
    """All that this seat's cards must keep off, but for the chain and the yard."""
    boxes = [
        *(Box.around(at, FINGERTIP) for at, _ in CORNERS),
        *(Box.around(way_out(child, seats), FINGERTIP) for child in seats),
        *map(around_pad, seats),
    ]
    for other in set(seats) - {seat}:
        first, *_, last = (outline(other, spot) for spot in lay_out_hand(other, seats, 18, 0, False).small)
        boxes.append(Box(*map(min, first[:2], last[:2]), *map(max, first[2:], last[2:])))
    return boxes


@cache
def checked_hand(seat, seats, small, large):
    hand = lay_out_hand(seat, seats, small, large, True)
    fan, row = ([outline(seat, spot) for spot in spots] for spots in (hand.small, hand.large))
    assert (len(fan), len(row)) == (small, large)
    assert all(max(card.width, card.height) >= 210 for card in row)
    ends = fan[:1] + fan[-1:]  # the rest of the fan lies between these
    assert not any(overlap(*pair) for pair in combinations([*row, hand.field, hand.yard], 2))
    assert not any(overlap(card, other) for card in ends for other in (*row, hand.field, hand.yard))
    assert all(inside(box, TABLE) for box in (*ends, *row, hand.yard))
    assert not any(
        overlap(box, other)
        for box in (*ends, *row, hand.field, hand.yard)
        for other in furniture(seat, seats)
    )
    return hand.field


@cache
def checked_chain(cards, field):
    chain = lay_out_chain(cards, field)
    cells = (chain.builder, *chain.arms[0], *chain.arms[1])
    ends = [Box.around(at, END_SIZE) for at in chain.ends]
    assert all(min(laid, 1) <= len(arm) // 2 <= laid for arm, laid in zip(chain.arms, cards, strict=True))
    assert len({(round(x), round(y)) for x, y in cells}) == len(cells)
    assert all(field.holds(at, 1 - chain.cell / 2) for at in cells)
    assert all(inside(end, field) for end in ends)
    assert math.dist(*chain.ends) >= END_SIZE - 1
    for end, arm in zip(ends, chain.arms, strict=True):
        assert {at for at in cells if end.holds(at, chain.cell / 2 - 4)} <= {arm[-1]}
    return chain.cell


@pytest.mark.parametrize("players", range(2, 7))
def test_nothing_covers_anything_in_random_games(players):
    rng, states = Random(players), set()
    seatings = list(combinations(range(6), players))
    for _ in range(GAMES_EACH):
        tables = rng.sample(seatings, min(len(seatings), 6))
        for _, game in playout(new_game("domino", players), ["random"], rng):
            if game.arms:
                hand = game.hands[game.player]
                large = sum(bool(game.fits(card)) for card in hand)
                arms = tuple(len(arm) - 1 for arm in game.arms)
                states |= {(seats[game.player], seats, len(hand) - large, large, arms) for seats in tables}
    assert min(checked_chain(arms, checked_hand(*hand)) for *hand, arms in states) >= 80


@pytest.mark.parametrize("seat", range(6))
def test_a_hand_of_eighteen_fits_whatever_can_be_played(seat):
    for other in set(range(6)) - {seat}:
        for large in (*range(14), 18):
            checked_chain((4, 5), checked_hand(seat, (seat, other), 18 - large, large))


@pytest.mark.parametrize(("players", "cards"), [(3, 14), (4, 11), (5, 9), (6, 7)])
def test_a_big_hidden_hand_fits_at_every_seating(players, cards):
    for seats in combinations(range(6), players):
        for seat in seats:
            assert checked_chain((6, 5), checked_hand(seat, seats, 0, cards)) >= 70


@pytest.mark.parametrize("laid", [12, 16, 20, 24, 27])
def test_a_long_chain_fits_a_full_table_however_it_is_split(laid):
    field = open_field(range(6))
    assert min(checked_chain((left, laid - left), field) for left in range(laid + 1)) >= 80


def test_only_the_middle_of_a_long_chain_gives_way():
    arms = ((0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5), (6, 6, 0, 2, 4, 6))
    poses = chain_poses(arms, open_field(range(6)), 0)
    pictured = {key[1:3] for key in poses if key[0] == "card" and len(key) == 4}
    assert pictured == {(4, 5), (5, 5), (2, 4), (4, 6)}
    assert [poses["first picture", end].sprite.art for end in (0, 1)] == ["site/shovel", "site/lorry"]
    assert poses["card", 4, 4].sprite.at == poses["first", 0].sprite.at


@pytest.mark.parametrize("seat", range(6))
def test_a_child_alone_is_faced_on_the_computers_turn_too_and_has_the_way_out(make_table, seat):
    table = make_table()
    scene, place = table.start_at("domino", seat), SEATS[seat]
    while scene.session.childs_turn:
        table.children.step(scene)
    facing = {"builder", "house", "end picture", "leave"}
    sprites = [pose.sprite for key, pose in table.layout.poses.items() if {key, key[0]} & facing]
    assert {sprite.angle for sprite in sprites} == {place.angle}
    assert math.dist(table.layout.targets["leave", place.angle].box.centre, place.edge) < 460
    check_layout(table)
    table.use(("leave", place.angle))
    assert table.scene.name == "home"


def test_the_hand_in_turn_is_the_largest_and_its_choices_are_the_brightest(make_table):
    table = make_table()
    game = table.start("domino", 2).session.game
    mine, theirs = (
        {card: table.layout.poses["card", *card].sprite for card in game.hands[player]}
        for player in (game.player, 1 - game.player)
    )
    assert min(sprite.scale for sprite in mine.values()) > max(sprite.scale for sprite in theirs.values())
    bright = {card for card, sprite in (mine | theirs).items() if sprite.tint == WHITE}
    assert bright == set(filter(game.fits, mine))


def test_each_card_makes_its_noise_and_adds_to_the_house_which_the_ending_finishes(make_table):
    def parts():
        return sum(("house", index) in table.layout.poses for index in range(len(PARTS)))

    table = make_table()
    scene = table.start("domino", 2)
    card = next(filter(scene.session.game.fits, scene.session.game.hands[scene.session.game.player]))
    end, before = scene.session.game.fits(card)[0], parts()
    drag_card(table, card, end)
    table.wait(1)
    assert (before, parts()) == (0, 1)
    assert table.speaker.sounds[-1] == f"site-{PICTURES[scene.session.game.ends[end]]}"
    table.play_out()
    table.wait(6)
    assert (parts(), table.art(("cord", 1))) == (len(PARTS), "site/cord")


@pytest.mark.parametrize("hidden", ["no", "yes"])
def test_a_poked_picture_makes_its_noise_unless_it_is_hidden(make_table, hidden):
    table = make_table(f"hidden_hands = {hidden}")
    game = table.start("domino", 2).session.game
    table.touch(table.layout.poses["end picture", 0, 1].sprite.at)
    assert table.speaker.sounds[-1] == f"site-{PICTURES[game.ends[0]]}"
    card = game.hands[1 - game.player][0]
    sprite = table.layout.poses["card", *card].sprite
    table.touch(sprite.at.moved(30, 0, sprite.angle))
    assert table.speaker.sounds[-1] == ("nudge" if hidden == "yes" else f"site-{PICTURES[card.high]}")
    assert table.scene.session.game is game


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
    assert sum(math.dist(sprite.at, nowhere) < 70 for sprite in table.screen.showing.sprites) == 3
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


@pytest.mark.parametrize("settings", ["", "hidden_hands = yes"])
def test_spare_moments_work_out_the_next_chain_and_then_run_out(make_table, settings):
    table = make_table(settings)
    scene = table.start("domino", 3)
    while scene.session.game.cards_laid < 5:
        before = scene.session.game
        assert 0 < sum(takewhile(bool, (scene.use_spare_moment() for _ in range(99)))) <= MOST_FORESEEN
        assert scene.session.game is before
        worked_out = chain_poses.cache_info().misses
        table.children.step(scene)
        assert chain_poses.cache_info().misses == worked_out
