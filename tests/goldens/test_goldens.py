"""The screens look, and the games run, as they did when the goldens were last renewed."""

import pytest
from PIL import Image

from moontable.hal.screen.painter import Painter
from moontable.rules.registry import RULES
from tests.goldens import screenshots, transcripts

ADVICE = "If the change is meant, run `make goldens`."


def check_screenshot(name, failures):
    kept, fresh = Image.open(screenshots.FOLDER / f"{name}.png"), screenshots.SCREENSHOTS[name]()
    assert fresh.size == kept.size, ADVICE
    report = failures / f"{name}.png"
    report.unlink(missing_ok=True)
    if (mask := screenshots.differences(kept, fresh)).getbbox():
        failures.mkdir(parents=True, exist_ok=True)
        screenshots.side_by_side(kept, fresh, mask).save(report)
        pytest.fail(f"The screen has changed: see {report}. {ADVICE}", pytrace=False)


@pytest.mark.parametrize("name", screenshots.SCREENSHOTS)
def test_a_screen_looks_like_its_golden(name, pytestconfig):
    if name in screenshots.UNAVAILABLE:
        pytest.skip("needs fonts-sil-andika")
    check_screenshot(name, pytestconfig.rootpath / "build" / "goldens")


@pytest.mark.parametrize("game", RULES)
def test_a_game_runs_like_its_transcript(game):
    assert transcripts.transcript(game) == (transcripts.FOLDER / f"{game}.txt").read_text(), ADVICE


@pytest.mark.parametrize(
    "spoil",
    [lambda sprite: sprite._replace(angle=0), lambda sprite: sprite._replace(stretch=abs(sprite.stretch))],
    ids=["turns", "mirroring"],
)
def test_a_painter_that_ignores_something_fails_and_leaves_a_picture(spoil, monkeypatch, tmp_path):
    paint = Painter.sprites
    monkeypatch.setattr(Painter, "sprites", lambda self, sprites, _: paint(self, map(spoil, sprites)))
    with pytest.raises(pytest.fail.Exception, match="The screen has changed"):
        check_screenshot("turned-and-mirrored", tmp_path)
    colours = Image.open(tmp_path / "turned-and-mirrored.png").getcolors(2**24)
    assert next(count for count, colour in colours if colour == (255, 0, 255)) > 500
