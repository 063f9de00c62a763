import colorsys
from itertools import combinations

import numpy as np
import pytest

from moontable.games.registry import PROMPTS
from moontable.stage.seats import SEATS

# Machado, Oliveira and Fernandes (2009), at full severity. They act on linear RGB.
SIGHTS = {
    "typical": np.eye(3),
    "protanopia": [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    "deuteranopia": [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.011820, 0.042940, 0.968881],
    ],
    "tritanopia": [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.303900],
    ],
}
RGB_TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
# A plain spot of the seat's colour on each thing that wears it, as a row and a column.
SPOTS = {
    "sandman/{}-wait": (185, 165),
    "builder/{}-wait": (185, 165),
    "mitten/{}": (75, 30),
    "pad/{}-on": (85, 139),
    "pad/{}-off": (85, 133),
}
SITE = ["digger", "sign", "lorry", "mixer", "shovel", "wall", "crane"]


def cielab(rgb, sight):
    linear = np.where(rgb > 0.04045, ((rgb + 0.055) / 1.055) ** 2.4, rgb / 12.92)
    xyz = RGB_TO_XYZ @ np.clip(SIGHTS[sight] @ linear, 0, 1) / RGB_TO_XYZ.sum(axis=1)
    x, y, z = np.where(xyz > (6 / 29) ** 3, np.cbrt(xyz), xyz / (3 * (6 / 29) ** 2) + 4 / 29)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def closest(colours, sight):
    seen = [cielab(np.array(colour), sight) for colour in colours]
    return min(np.linalg.norm(first - second) for first, second in combinations(seen, 2))


def test_the_measure_knows_red_and_confuses_it_with_green():
    assert cielab(np.array([1.0, 0, 0]), "typical") == pytest.approx([53.2, 80.1, 67.2], abs=0.1)
    red_and_green = [(0.8, 0.3, 0.2), (0.4, 0.55, 0.2)]
    assert closest(red_and_green, "deuteranopia") < 10 < closest(red_and_green, "typical")


@pytest.mark.parametrize("sight", SIGHTS)
def test_the_seat_colours_stay_distinct(sight):
    assert closest([np.array(seat.colour) / 255 for seat in SEATS], sight) > 15


@pytest.mark.parametrize("sight", SIGHTS)
@pytest.mark.parametrize("name", SPOTS)
def test_the_seat_colours_stay_distinct_as_painted(pixels, name, sight):
    assert closest([pixels(name.format(seat))[SPOTS[name]][:3] for seat in range(1, 7)], sight) > 12


@pytest.mark.parametrize(
    "names",
    [[f"symbol/{seat}" for seat in range(1, 7)], [f"site/{name}" for name in SITE]],
    ids=["symbols", "site"],
)
def test_silhouettes_differ_from_every_side_of_the_table(pixels, unlikeness, names):
    for first, second in combinations(names, 2):
        assert unlikeness(pixels(first), pixels(second)) > 0.15, (first, second)


# The hues that go by each name, in degrees, and the least saturation. Pink is a pale red.
NAMED_HUES = [("Red", 350, 365, 0.8), ("Blue", 205, 235, 0.6), ("Yellow", 50, 62, 0.6)]
NAMED_HUES += [("Green", 105, 155, 0.6), ("Pink", 320, 345, 0.3), ("Orange", 24, 34, 0.8)]


@pytest.mark.parametrize("seat", range(6))
def test_a_seat_is_painted_in_the_colour_that_the_voice_calls_it(seat):
    name, low, high, least = NAMED_HUES[seat]
    hue, saturation, _ = colorsys.rgb_to_hsv(*SEATS[seat].colour)
    assert PROMPTS[f"turn-{seat + 1}"].text().startswith(name)
    assert (low <= 360 * hue <= high, saturation >= least) == (True, True)
