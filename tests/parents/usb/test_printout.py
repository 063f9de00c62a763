"""The PDF of the family's moons, as poppler draws it."""

import errno
import io
import subprocess

import numpy as np
import pytest
from PIL import Image, ImageColor, ImageDraw

from moontable.drawing import printout
from moontable.drawing.own_moons import PAINTS
from moontable.rules.cuts import RADIUS, SEAM, bends, rounded_cut, trace
from moontable.rules.own_moon import OwnMoon, Stroke
from moontable.service.usb import files
from moontable.service.usb.pdf import bound

PIXELS_A_MILLIMETRE = 5
CORNERS = ((SEAM, -70, 10), (60, -50, 14), (60, 0, 14), (-40, 20, 12), (-40, 60, 12), (SEAM, 80, 10))
RED_STRIPE = Stroke.through(0, 20, [(-127, -85), (127, -85)])  # it runs over the rim
MOONS = [OwnMoon(colour, (RED_STRIPE,), 0, 0, 0, CORNERS) for colour in range(3)]
PDF = "moontable-saves/1/moons.pdf"


def drawn(pdf, page=1):
    command = ["pdftoppm", "-r", str(PIXELS_A_MILLIMETRE * 25.4), "-f", str(page), "-l", str(page), "-"]
    return Image.open(io.BytesIO(subprocess.run(command, input=pdf, capture_output=True, check=True).stdout))


def inked(page):
    return np.asarray(page.convert("L")) < 200


def extent(mask):
    """Left, top, right and bottom, in millimetres."""
    return np.array(Image.fromarray(mask).getbbox()) / PIXELS_A_MILLIMETRE


@pytest.fixture(scope="module")
def pdf():
    return bound(printout.printed_pages(MOONS))


def test_a_page_fits_a4_and_letter_and_leaves_a_printer_its_margins(pdf):
    page = drawn(pdf)
    width, height = np.array(page.size) / PIXELS_A_MILLIMETRE
    assert (width, height) == pytest.approx((210, 279), abs=0.3)
    left, top, right, bottom = extent(inked(page))
    assert min(left, top, width - right, height - bottom) > 19


def test_a_moon_is_twelve_centimetres_across_and_the_ruler_is_true(pdf):
    ink = inked(drawn(pdf, page=2))  # the third moon, alone
    left, top, right, bottom = extent(ink[:, : 150 * PIXELS_A_MILLIMETRE])
    line = 0.75
    assert (right - left - line, bottom - top - line) == pytest.approx((120, 120), abs=0.4)
    for side, length in ((-2, 100), (2, 101.6)):
        ticks = np.flatnonzero(ink[:, (printout.RULER[0] + side) * PIXELS_A_MILLIMETRE])
        assert (ticks[-1] - ticks[0]) / PIXELS_A_MILLIMETRE == pytest.approx(length, abs=0.4)


@pytest.mark.parametrize("place", printout.PLACES)
def test_the_black_line_is_the_moons_own_cut_and_parts_it_into_two_painted_halves(pdf, place):
    page, middle = drawn(pdf), complex(*place) * PIXELS_A_MILLIMETRE

    def pixel(point):
        at = middle + point * 60 / RADIUS * PIXELS_A_MILLIMETRE
        return round(at.real), round(at.imag)

    black = np.asarray(page).max(axis=2) < 40
    assert all(black[pixel(point)[::-1]] for point in trace(bends(rounded_cut(CORNERS)), 8))
    pieces = Image.fromarray(black.astype(np.uint8)).copy()
    for number, side in ((2, -1), (3, 1)):
        ImageDraw.floodfill(pieces, pixel(110 * side), number)
        assert page.getpixel(pixel(50 * side - 85j)) == ImageColor.getrgb(PAINTS[0])
    nose, hollow = ((np.asarray(pieces) == number).sum() / PIXELS_A_MILLIMETRE**2 for number in (2, 3))
    assert min(nose, hollow) > 4000
    assert nose + hollow == pytest.approx(np.pi * 60**2, rel=0.04)  # but for the line


@pytest.fixture
def parent(make_parent):
    parent = make_parent()
    assert parent.kiosk.lobby.own_moons.add(MOONS[0])
    return parent


def test_save_writes_it_and_says_where(parent):
    assert f"Your own moons are in {PDF}." in parent.save()
    assert inked(drawn(parent.written()[PDF])).mean() > 0.02


def test_with_no_moons_there_is_no_file_and_no_word_of_one(make_parent):
    parent = make_parent()
    assert "own moons" not in parent.save()
    assert not [name for name in parent.written() if "moons." in name]


@pytest.mark.parametrize("trouble", ["no program", "full stick"])
def test_a_failure_is_told_and_never_costs_the_backup(parent, monkeypatch, tmp_path, trouble):
    write_new = files.write_new

    def fill_up(path, data):
        write_new(path, data[:100] if path.stem == "moons" else data)
        if path.stem == "moons":
            raise OSError(errno.ENOSPC, "No space left")

    if trouble == "no program":
        monkeypatch.setenv("PATH", str(tmp_path))
    else:
        monkeypatch.setattr(files, "write_new", fill_up)
    assert "couldn't write your own moons" in parent.save()
    assert not [name for name in parent.written() if "moons." in name]
    assert "Backups: 1" in parent.load()
