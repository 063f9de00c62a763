"""What is engraved or printed must be the firmware's own art, at true size."""

import math
import re
import zlib

import pytest

from hardware.tools import inserts
from hardware.tools.artwork import ARTWORK, drawings
from hardware.tools.model import PRESETS, load
from moontable.drawing.palette import SEAT_COLOURS
from moontable.drawing.symbols import OUTLINES
from moontable.stage.seats import SEATS

POINTS = 72 / 25.4  # to a millimetre
PAPERS = {"a4": (297, 210), "letter": (11 * 25.4, 8.5 * 25.4)}
SMALL = [preset for preset in PRESETS if preset.startswith("small")]
RULER, BLACK = "0.8 0 0", "0 0 0"


def streams(pdf):
    found = re.findall(rb"stream\n(x\x9c.*?)endstream", pdf, re.DOTALL)
    return [zlib.decompress(stream).decode("latin-1") for stream in found]


def pages(name):
    """Each page's drawing, and the sizes of paper in millimetres."""
    pdf = (ARTWORK / name).read_bytes()
    texts = streams(pdf)
    sizes = re.findall(r"/MediaBox \[ 0 0 (\S+) (\S+) \]", pdf.decode("latin-1") + "".join(texts))
    return [text for text in texts if " RG " in text], {tuple(float(n) / POINTS for n in s) for s in sizes}


def strokes(page, colour):
    """The points of each line of that colour, in millimetres on the paper."""
    for run in re.split(r"(?<![\d.])(?=[\d.]+ [\d.]+ [\d.]+ RG)", page):
        if run.startswith(f"{colour} RG"):
            for matrix, course in re.findall(r"q ([-\d. ]+) cm\n([^Q]*?)\sS Q", run):
                a, b, c, d, *_ = map(float, matrix.split())
                points = re.findall(r"(-?[\d.]+)\s+(-?[\d.]+)\s+[mlc]\b", course)
                yield [
                    ((a * x + c * y) / POINTS, (b * x + d * y) / POINTS)
                    for x, y in (map(float, point) for point in points)
                ]


def test_the_committed_drawings_are_what_the_firmwares_art_gives_now():
    for file, drawing in drawings().items():
        same = file.read_text(encoding="utf-8") == drawing
        assert same, f"{file.name} is out of date: run make -C hardware artwork pictures"


@pytest.mark.parametrize("preset", PRESETS)
def test_the_engraving_has_the_symbols_of_its_own_seats_and_no_lettering(preset):
    drawing = (ARTWORK / f"engraving-{preset}.svg").read_text()
    engraved = [number for number, seat in enumerate(SEATS, 1) if OUTLINES[seat.symbol] in drawing]
    assert engraved == list(load(preset).buttons)
    assert "<text" not in drawing


def test_each_insert_has_its_seats_colour_and_symbol():
    for index, seat in enumerate(SEATS):
        assert SEAT_COLOURS[index] in inserts.insert(index)
        assert OUTLINES[seat.symbol] in inserts.insert(index)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("name", ["inserts", *(f"template-{preset}" for preset in SMALL)])
def test_every_page_is_the_papers_size_and_its_rulers_are_true(name, paper):
    drawn, (size,) = pages(f"{name}-{paper}.pdf")
    assert size == pytest.approx(PAPERS[paper], abs=0.01)
    assert len(drawn) == (1 if name == "inserts" else 11)
    for page in drawn:
        assert [math.dist(*ends) for ends in strokes(page, RULER)] == pytest.approx([150, 150], abs=0.02)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("preset", SMALL)
def test_on_paper_the_far_walls_two_big_holes_are_as_far_apart_as_in_the_model(preset, paper):
    model = load(preset)
    centres = {}
    for points in strokes(pages(f"template-{preset}-{paper}.pdf")[0][-2], BLACK):
        if points:
            xs, ys = zip(*points, strict=True)
            centres[round(max(xs) - min(xs), 1), round(max(ys) - min(ys), 1)] = (max(xs) + min(xs)) / 2
    button, socket = (model.pieces(part, "body")[0].shape for part in ("power button", "USB socket"))
    apart = centres[2 * button.radius, 2 * button.radius] - centres[2 * socket.radius, 2 * socket.radius]
    assert apart == pytest.approx(button.centre[0] - socket.centre[0], abs=0.05)
