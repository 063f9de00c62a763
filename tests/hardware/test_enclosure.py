"""The cutting files must suit the seats on the screen, and keep the box's promises to a parent."""

import math
import re
from itertools import combinations

import pytest

from hardware.tools.model import PRESETS, folder, load
from hardware.tools.shapes import X, Y, Z
from moontable.stage.geometry import HEIGHT, WIDTH, Box
from moontable.stage.seats import SEATS
from tests.hardware.circuit import HARDWARE, HARNESSES, build_of, harness

WINDOW_MARGIN = 1
ARM = 50
BIG = ["no-solder", "full"]


def outlines(preset, panel):
    """The box around each closed cut, widest first. In SVG, as on the stage, y runs towards seat 1."""
    boxes = []
    for path in re.findall(r"M[^z]+z", (folder(preset) / f"{panel}.svg").read_text()):
        xs, ys = zip(*(map(float, point.split(",")) for point in re.findall(r"\S+,\S+", path)), strict=True)
        boxes.append(Box(min(xs), min(ys), max(xs), max(ys)))
    return sorted(boxes, key=lambda box: -box.width)


@pytest.mark.parametrize("preset", PRESETS)
def test_each_button_is_cut_beside_the_way_to_its_pad(preset):
    model = load(preset)
    _, window, *holes = outlines(preset, "top")
    width, depth = model.picture
    assert (window.width, window.height) == pytest.approx(
        (width + 2 * WINDOW_MARGIN, depth + 2 * WINDOW_MARGIN), abs=0.05
    )
    for number, rim in model.buttons.items():
        seat, (x, y) = SEATS[number - 1], (rim.centre[X], -rim.centre[Y])
        assert any(math.dist(hole.centre, window.centre.moved(x, y)) < 0.1 for hole in holes)
        pad = (seat.edge.x / WIDTH - 0.5) * width, (seat.edge.y / HEIGHT - 0.5) * depth
        right, nearer = window.centre.moved(x - pad[0], y - pad[1], -seat.angle)
        assert nearer > 0
        assert abs(right) - rim.radius == pytest.approx(ARM / 2, abs=0.1)


@pytest.mark.parametrize("preset", BIG)
def test_neighbours_have_the_room_that_the_page_gives(preset):
    places = {seat: rim.centre for seat, rim in load(preset).buttons.items()}
    closest = min(math.dist(*pair) for pair in combinations(places.values(), 2))
    assert closest > 160
    page = (HARDWARE / "docs" / "box.md").read_text()
    assert f"are {math.dist(places[1], places[2]):.0f} mm apart" in page
    assert f"round a corner, {closest:.0f} mm" in page


@pytest.mark.parametrize("preset", PRESETS)
def test_the_leads_and_the_sockets_are_at_corners_and_the_speaker_is_at_a_wall(preset):
    model = load(preset)
    wall = model.solid("far wall").shape
    for part in ("clamp", "power button", "USB socket"):
        assert wall.high[X] - abs(model.solid(part).shape.centre[X]) < 100
    near, speaker = model.solid("near wall"), model.solid("speaker").shape
    assert speaker.low[Y] - near.shape.high[Y] < 2
    behind = [
        hole
        for hole in near.holes
        if all(speaker.low[axis] < hole.centre[axis] < speaker.high[axis] for axis in (X, Z))
    ]
    assert len(behind) > 30


@pytest.mark.parametrize("preset", PRESETS)
def test_the_cell_is_shut_in_behind_captive_screws(preset):
    model = load(preset)
    clock, lid = model.solid("clock").shape, model.solid("cell lid").shape
    rings = model.pieces("cell holder")
    for ring in rings:
        room, slot, *_ = ring.holes
        assert room.holds(clock.within(ring.shape))
        assert slot.size[X] <= 2
    assert lid.low[Z] == rings[-1].shape.high[Z]
    assert clock.high[Z] < lid.low[Z]
    for screw in ("cell screw", "hatch screw") if preset in BIG else ("cell screw",):
        retainers = model.pieces(screw, "retaining washer") + model.pieces(screw, "nut")
        assert len(retainers) == len(model.pieces(screw, "head")) >= 2
    for shank in model.pieces("cell screw", "shank"):
        gripped = [nut.shape for nut in model.pieces("T-nut", "barrel") if nut.shape.meets(shank.shape)]
        assert [shank.shape.within(nut).size[Z] >= shank.shape.size[X] for nut in gripped] == [True]


@pytest.mark.parametrize("preset", PRESETS)
def test_the_model_has_every_lead_of_the_wiring_at_its_length(preset):
    cables = {}
    for drawing in map(harness, ("screen-and-power", *HARNESSES[build_of(preset)])):
        cables |= {name: cable["length"] * 1000 for name, cable in drawing["cables"].items()}
    assert {lead.name: lead.length for lead in load(preset).leads} == cables
