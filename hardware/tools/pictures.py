"""Pictures of the box: the model, with its painted top, its inserts, and a real game on its screen."""

import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import pygame
from PIL import Image, ImageDraw, ImageFont

from hardware.tools import inserts, raytrace
from hardware.tools.engraving import painted
from hardware.tools.model import HARDWARE, Model, Solid, load
from hardware.tools.raytrace import Camera
from hardware.tools.shapes import AXES, Shape, Z
from hardware.tools.sheet import document
from moontable.demo.harness import Harness
from moontable.demo.players import ScriptedPlayers
from moontable.drawing.palette import INK
from tools.pictures import play_until

BUILD = HARDWARE / "build"
LAYERS = ("feet", "hatch", "base", "lid", "frame", "screen", "top", "buttons")
CLOSED = dict.fromkeys(LAYERS, 0)
LETTERING = 21
MARGIN = 24
LABELS_APART = 34


class Label(NamedTuple):
    text: str
    part: str
    spot: Sequence[float] = (0.5, 0.5, 1)  # as shares of its width, depth and height
    which: int = 0  # of the part's solids


class View(NamedTuple):
    preset: str
    camera: Camera
    lifts: Mapping[str, float]  # the layers that are shown, and how far each is raised
    labels: Sequence[Label] = ()
    leads: bool = False


VIEWS = {
    "table": View("full", Camera((0, -12, 24), 2120, 16, 46, (1400, 950)), CLOSED),
    "small": View("small-7-inch", Camera((0, -6, 28), 1560, 16, 46, (1200, 820)), CLOSED),
    "back": View(
        "full",
        Camera((0, 60, 28), 2500, 172, 24, (1400, 560)),
        CLOSED,
        (
            Label("On and off", "power button", (1, 1, 0.5)),
            Label("USB socket", "USB socket", (0.5, 1, 1)),
            Label("The supplies' leads", "far wall", (0.1, 1, 0.1)),
        ),
        leads=True,
    ),
    "inside": View(
        "full",
        Camera((0, 0, 20), 2500, 0, 76, (1400, 760)),
        {layer: 0 for layer in LAYERS if layer not in ("top", "screen")},
        (
            Label("Clamp for the leads", "clamp"),
            Label("Pi", "Pi", (0.45, 0.35, 1)),
            Label("Rib", "rib", (0.5, 0.42, 0.8)),
            Label("Board", "board", (0.2, 0.33, 1)),
            Label("Speaker", "speaker", (0.3, 0.5, 1)),
            Label("On and off", "power button", which=1),
            Label("USB socket", "USB socket", (0.5, 0.2, 1), 1),
            Label("The cell's holder", "cell lid"),
            Label("Hatch", "hatch", (0.7, 0.35, 1)),
        ),
        leads=True,
    ),
    "exploded": View(
        "full",
        Camera((0, 0, 325), 3050, 14, 25, (1400, 1500)),
        {
            "feet": -80,
            "hatch": -205,
            "base": 0,
            "lid": 35,
            "frame": 280,
            "screen": 450,
            "top": 590,
            "buttons": 700,
        },
        (
            Label("Buttons", "seat 3"),
            Label("Top", "top", (0.02, 0.3, 1)),
            Label("The die's LEDs", "die"),
            Label("Screen", "screen", (0.95, 0.3, 1)),
            Label("The screen's plugs", "screen", which=1),
            Label("Walls and posts", "left wall", (0.5, 0.3, 1)),
            Label("Two ribs", "rib", (0.5, 0.15, 1)),
            Label("USB socket", "USB socket", which=1),
            Label("Pi", "Pi", (0.3, 0.5, 1)),
            Label("Board", "board", (0.2, 0.2, 1)),
            Label("The cell's holder", "cell lid"),
            Label("Base", "base", (0.95, 0.4, 1)),
            Label("Hatch, with its screws", "hatch", (0.8, 0.1, 1)),
            Label("Feet", "foot"),
        ),
    ),
    "small-exploded": View(
        "small-7-inch",
        Camera((0, 0, 262), 2400, 14, 27, (1200, 1140)),
        {"feet": -60, "base": 0, "lid": 35, "frame": 190, "screen": 335, "top": 450, "buttons": 545},
        (
            Label("Buttons", "seat 3"),
            Label("Top", "top", (0.02, 0.3, 1)),
            Label("Screen", "screen", (0.97, 0.3, 1)),
            Label("Two bars", "bar", (0.5, 0.03, 1)),
            Label("Walls and posts", "left wall", (0.5, 0.3, 1)),
            Label("USB socket", "USB socket", which=1),
            Label("On and off", "power button", which=1),
            Label("Pi", "Pi", (0.3, 0.5, 1)),
            Label("Encoder", "encoder", (0.97, 0.2, 1)),
            Label("The cell's holder", "cell lid"),
            Label("Lever connectors", "lever connectors", (0.5, 0.9, 1)),
            Label("Speaker", "speaker", (0.2, 0.3, 1)),
            Label("Feet", "foot"),
        ),
    ),
}


def rasterise(name: str, drawing: str, width: int) -> Path:
    file = BUILD / f"{name}.png"
    subprocess.run(["rsvg-convert", "-w", str(width), "-o", file], input=drawing.encode(), check=True)
    return file


def screenshot(preset: str, model: Model) -> Path:
    """The real firmware, part of the way through a game, set up for this build's seats and screen."""
    settings, file = BUILD / f"{preset}.txt", BUILD / f"{preset}-screen.png"
    inches = abs(complex(*model.picture)) / 25.4
    settings.write_text(f"seats = {', '.join(map(str, model.buttons))}\ninches = {inches:.1f}\n")
    with closing(Harness((1920, 1080), seed=1, config=settings)) as harness:
        children = ScriptedPlayers(harness)
        children.gather("comet", len(model.buttons))
        play_until(children, children.begin(), lambda game: game.turns == 6)
        harness.wait(10)
        pygame.image.save(harness.screen.screenshot(), file)
    return file


def scene(view: View, model: Model) -> str:
    faces = {"top": rasterise("top", painted(model), 2400)}
    for seat in model.buttons:
        disc = document(inserts.WIDTH - 6, inserts.WIDTH - 6, inserts.facing_its_seat(seat - 1))
        faces[f"seat {seat} (cap)"] = rasterise(f"insert-{seat}", disc, 300)
    shown = [solid for solid in model.solids if solid.colour and solid.layer in view.lifts]
    text = "".join(
        raytrace.solid(solid, view.lifts[solid.layer], faces.get(solid.name), solid.piece in ("cap", "LED"))
        for solid in shown
    )
    if "screen" in view.lifts:
        (right, far), glass = (side / 2 for side in model.picture), model.solid("screen").shape.high[Z]
        lit = Solid("", "", "", INK, Shape(Z, (-right, -far, glass), (right, far, glass + 0.2), 0), ())
        text += raytrace.solid(lit, view.lifts["screen"], screenshot(view.preset, model), glows=True)
    return text + "".join(raytrace.lead(lead) for lead in model.leads if view.leads)


def add_labels(image: Image.Image, view: View, model: Model) -> None:
    """Each goes in the nearer margin, as level with its part as the one above allows."""
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(LETTERING)
    spots = []
    for text, part, shares, which in view.labels:
        solid = model.pieces(part)[which]
        x, y, z = (solid.shape.low[axis] + shares[axis] * solid.shape.size[axis] for axis in AXES)
        spots.append((*view.camera.pixel((x, y, z + view.lifts[solid.layer])), text))
    last = {True: 0.0, False: 0.0}
    for x, y, text in sorted(spots, key=lambda spot: spot[1]):
        left = x < image.width / 2
        level = last[left] = max(y, last[left] + LABELS_APART)
        inwards = 1 if left else -1
        margin = MARGIN if left else image.width - MARGIN
        end = margin + inwards * (pen.textlength(text, font) + 8)
        pen.text((margin, level), text, INK, font, "lm" if left else "rm")
        pen.line((end, level, x, y), INK, 2)
        pen.ellipse((x - 5, y - 5, x + 5, y + 5), "white", INK, 2)


def main() -> None:
    BUILD.mkdir(exist_ok=True)
    for name in sys.argv[1:] or VIEWS:
        view = VIEWS[name]
        model = load(view.preset)
        floor = None if any(view.lifts.values()) else model.solid("foot").shape.low[Z]
        image = raytrace.render(scene(view, model), view.camera, floor, BUILD / f"{name}.png")
        add_labels(image, view, model)
        image.save(HARDWARE / "pictures" / f"{name}.jpg", quality=85, subsampling=0, optimize=True)


if __name__ == "__main__":
    main()
