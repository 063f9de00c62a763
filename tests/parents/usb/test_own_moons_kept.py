"""No own moon is lost to a restore or to damage."""

import pytest

from moontable.rules.own_moon import spell
from moontable.stage.outfits import Outfit
from moontable.store import database_file, second_copy
from tests.own_moons import fullest, give, painted


def test_a_restore_and_its_undoing_bring_moons_back_and_drop_none(make_parent):
    parent = make_parent()
    table, own = parent.table, parent.kiosk.lobby.own_moons
    kept, removed = give(table, 2)
    own.keep_draft(0, painted(5, eyes=None))
    own.keep_draft(1, painted(6))
    parent.save()
    own.remove(removed)
    own.add(later := painted(2))
    own.keep_draft(0, None)
    own.keep_draft(1, painted(7))
    assert "workshop all stay" in parent.load("backup")
    parent.use("restore")
    assert own.made == (kept, later, removed)
    own.remove(later)
    parent.load("backup", "next", "restore")
    table.restart()
    own = table.kiosk.lobby.own_moons
    assert own.made == (kept, removed, later)
    assert (own.draft(0), own.draft(1)) == (painted(5, eyes=None), painted(7))


@pytest.mark.parametrize("damaged", [database_file.FILE_NAME, second_copy.FILE_NAME])
@pytest.mark.parametrize("how", ["lost", "zeroed", "one letter"])
def test_either_copy_mends_the_other(make_table, damaged, how):
    table = make_table(saving=True)
    moons = tuple(give(table, 3))
    for name in (damaged, *{database_file.FILE_NAME, second_copy.FILE_NAME} - {damaged}):
        table.kiosk.close()
        data, letters = (file := table.state / name).read_bytes(), spell(moons[1])[40:60].encode()
        assert letters in data
        if how == "lost":
            file.unlink()
        else:
            file.write_bytes(
                bytes(len(data)) if how == "zeroed" else data.replace(letters, b"!" + letters[1:])
            )
        table.switch_on()
        assert set(table.kiosk.lobby.own_moons.made) == set(moons)


def test_a_bad_page_among_the_moons_costs_no_other_fact(make_table):
    table = make_table(saving=True)
    moons = [fullest(seed) for seed in range(4)]
    assert all(map(table.kiosk.lobby.own_moons.add, moons))
    table.kiosk.lobby.sandmen.make(Outfit(1, 2, 3), 0, little=False)
    table.kiosk.close()
    data = bytearray((file := table.state / database_file.FILE_NAME).read_bytes())
    page = data.rindex(spell(moons[1])[3000:3020].encode()) // 4096 * 4096
    data[page : page + 4096] = b"\xff" * 4096
    file.write_bytes(data)
    table.switch_on()
    assert (table.state / "damaged-1").exists()
    assert list(table.kiosk.lobby.own_moons.made) == moons
    assert table.kiosk.lobby.sandmen.wearing(Outfit(1, 2, 3))
