"""Fair play as the quick child and the slow one meet it at the table."""

import pytest

from moontable.games.common.buzzing.session import BuzzSession
from moontable.rules.estimates import REMEMBERING, SPEED
from tests.session.helpers import skilled
from tests.ui.layouts import check_layout
from tests.ui.schedule import check_schedule

pytestmark = pytest.mark.usefixtures("stock_cuts")
SLOW = {"remembers": 0.1, "seconds": 12, "matches": 0.5}


def siblings(table, game, *seats, slow):
    for seat in seats:
        table.kiosk.lobby.who(seat).skills = skilled(**SLOW) if seat == slow else skilled()
    session = table.start_at(game, *seats).session
    if game == "rally":
        table.use(("half", 0))
    while isinstance(session, BuzzSession) and not session.search:
        table.wait(0.1)
    return session


def keys(table, kind):
    return [key for key in table.layout.poses if isinstance(key, tuple) and key[0] == kind]


def test_in_the_rally_the_champions_button_sleeps_until_the_slower_child_slaps(make_table):
    table = make_table()
    session = siblings(table, "rally", 0, 2, 4, slow=4)
    assert (keys(table, "medal"), table.speaker.said[-1]) == ([("medal", 2)], "champion")
    for _ in range(4):
        table.slap(2)
        table.wait(1)
        check_layout(table), check_schedule(table)
    assert session.search.queue.empty
    table.slap(4)
    table.slap(2)
    queue = session.search.queue
    assert (keys(table, "medal"), queue.window.player, [slap.player for slap in queue.waiting]) == (
        [],
        2,
        [1],
    )


def test_a_little_one_has_14_seconds_from_the_first_round_and_no_mist(make_table):
    table = make_table("[seat5]\nlittle = yes")
    session = siblings(table, "rally", 0, 2, 4, slow=None)
    table.wait(session.search.opened + 13.7 - table.clock.now())
    table.slap(2)
    assert session.search.queue.empty
    table.wait(0.2)
    table.slap(2)
    assert (session.search.queue.window.player, bool(keys(table, "mist"))) == (1, True)
    table.use(("half", session.game.free_places[0]))
    table.slap(4)
    table.wait(0.4)
    assert (session.search.queue.window.player, keys(table, "mist")) == (2, [])


@pytest.mark.parametrize("game", ["rally", "comet"])
def test_with_fair_play_off_nobody_waits_and_there_is_one_nose(make_table, game):
    table = make_table("fair_play = no")
    session = siblings(table, game, 0, 2, 4, slow=4)
    table.slap(2)
    assert (session.search.queue.window.player, len(keys(table, "nose"))) == (1, game == "comet")


def test_in_the_comet_only_the_slower_childs_half_glimmers_and_the_game_comes_back_so(make_table):
    table = make_table(saving=True)
    session = siblings(table, "comet", 0, 2, 4, slow=4)
    assert (len(keys(table, "nose")), keys(table, "glimmer"), "own-noses" in table.speaker.said) == (
        3,
        [],
        True,
    )
    for _ in range(5):
        table.wait(1)
        check_layout(table), check_schedule(table)
    assert {key[1] for key in keys(table, "glimmer")} == {session.game.answer_for(2)}
    table.slap(4)
    table.use(("half", session.game.answer_for(2)))
    assert session.game.scores == (0, 0, 1)
    table.restart()
    table.use("resume")
    assert table.scene.session.game == session.game
    table.play_out()
    assert table.scene.name == "celebration"


def test_a_guests_slaps_are_learnt_for_the_sitting_and_forgotten_when_the_table_sleeps(make_table):
    table = make_table()
    table.children.play("comet", 2)
    assert table.kiosk.lobby.who(0).skills[SPEED].belief.variance < SPEED.prior.variance / 4
    table.wait(400)
    assert table.kiosk.lobby.who(0).skills[SPEED].belief == SPEED.prior


def test_in_memory_the_weaker_child_is_reminded_in_most_turns_and_the_other_never(make_table):
    table, twinkled = make_table(), set()
    session = siblings(table, "memory", 0, 3, slow=3)
    table.after_step = lambda: keys(table, "twinkle") and twinkled.add(session.game.player)
    table.play_out()
    assert twinkled == {1}
    assert table.kiosk.lobby.who(0).skills[REMEMBERING].belief != skilled()[REMEMBERING].belief


def test_after_two_goes_a_childs_note_calls_them_and_not_the_voice(make_table):
    table = make_table()
    result = table.children.play("memory", 2)
    names = [prompt for prompt in table.speaker.said if prompt in ("turn-1", "turn-4")]
    assert (names, table.speaker.sounds.count("seat-4")) == (["turn-1", "turn-4"], 1 + result.turns // 2 - 2)
