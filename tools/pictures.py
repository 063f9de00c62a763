"""Makes the pictures in docs/pictures by playing the real table."""

import math
import tempfile
from collections.abc import Callable
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from typing import Any

import pygame
from PIL import Image

from moontable.demo.harness import Harness
from moontable.demo.players import ScriptedPlayers
from moontable.demo.toys import ToyPlayers
from moontable.games.common.game_scene import GameScene
from moontable.stage.frame import Frame, Sprite
from moontable.stage.geometry import Point
from moontable.stage.spreads import spread

OUT = Path(__file__).resolve().parents[1] / "docs" / "pictures"
SIZE = (1920, 1080)
STILL, FILM = (960, 540), (640, 360)
FILM_STEP = 0.08
FILM_SEED = 2

# For each game: how many play, the seed, and the moment that shows it best.
MOMENTS: dict[str, tuple[int, int, Callable[[Any], bool]]] = {
    "warmup": (2, 1, lambda game: len(game.whole) == 3),
    "memory": (2, 1, lambda game: len(game.won) >= 8 and game.turned is not None),
    "journey": (3, 5, lambda game: sum(map(bool, game.scores)) == 2 and game.target is not None),
    "rally": (4, 1, lambda game: game.turns == 3 and len(game.hands) == 2),
    "domino": (4, 1, lambda game: game.turns == 9),
    "comet": (6, 1, lambda game: game.turns == 6),
    "sunrise": (2, 1, lambda game: len(game.whole) >= 3 and game.misses >= 5 and game.turned is not None),
    "stars": (2, 1, lambda game: sum(game.scores) >= 5),
    "yard": (2, 1, lambda game: game.turns == 2),
}
DIAL_TURNS = {"sunrise": 2, "yard": 1}
LONGER_LOOKS = {"comet": 8.0, "memory": 1.0}  # in seconds
GAMES_A_DAY = (9, 5, 7, 0, 3, 6, 4)  # for the home screen's stars, and the corner's chart
PARTY_SEED = 6  # whose first bout is the tiptoe
WORKSHOP_SEED = 1
STORY_MOMENT = ("point", 55.5)


def snapshot(harness: Harness, size: tuple[int, int]) -> Image.Image:
    """Drawn large and then shrunk, which smooths edges as a graphics card would."""
    pixels = pygame.image.tobytes(harness.screen.screenshot(), "RGB")
    return Image.frombytes("RGB", SIZE, pixels).resize(size, Image.Resampling.LANCZOS)


def save(harness: Harness, name: str) -> None:
    harness.wait(2.0)
    snapshot(harness, STILL).save(OUT / f"{name}.jpg", quality=88, subsampling=0)


def play_until(children: ScriptedPlayers, scene: GameScene[Any], reached: Callable[[Any], bool]) -> None:
    while not reached(scene.session.game):
        assert not scene.session.game.over, f"{scene.name} ended before its picture; try another seed"
        children.step(scene)


def games() -> None:
    for game, (players, seed, reached) in MOMENTS.items():
        with closing(Harness(SIZE, seed)) as harness:
            children = ScriptedPlayers(harness)
            children.gather(game, players)
            turn_dial(harness, DIAL_TURNS.get(game, 0))
            if game == "memory":
                save(harness, "join")
            play_until(children, children.begin(), reached)
            harness.wait(LONGER_LOOKS.get(game, 0))
            save(harness, game)


def party_and_toys() -> None:
    def keep(name: str, seconds: float) -> Callable[[], None]:
        """The last look before that time is the picture."""

        def look() -> None:
            if harness.scene.name == name and harness.clock.now() < harness.scene.opened + seconds:
                harness.kiosk.step()
                snapshot(harness, STILL).save(OUT / f"{name}.jpg", quality=88, subsampling=0)

        return look

    with closing(Harness(SIZE, seed=PARTY_SEED)) as harness:
        ScriptedPlayers(harness, keep("party", 30)).play("party", 6)
    with closing(Harness(SIZE)) as harness:
        ToyPlayers(harness, keep("band", 14), "slap").visit("band", 6)
    with closing(Harness(SIZE, seed=WORKSHOP_SEED)) as harness:
        ToyPlayers(harness, keep("workshop", 16), "slap").visit("workshop", 3)


def turn_dial(harness: Harness, turns: int) -> None:
    for _ in range(turns):
        harness.use("dial")
        harness.wait(1)


def new_moons_and_their_sky() -> None:
    with closing(Harness(SIZE, seed=3)) as harness:
        children = ScriptedPlayers(harness)
        for shapes in ("new", "alike"):
            children.gather("warmup", 1)
            turn_dial(harness, 1)
            scene = children.begin()
            play_until(children, scene, lambda game: len(game.whole) == 2)
            if shapes == "alike":
                save(harness, "alike-moons")
            while harness.scene is scene:
                children.step(scene)
            harness.wait(4)
            harness.use("home")
            if shapes == "new":
                children.play("sunrise", 1)
                harness.use("home")
                harness.use("sky")
                save(harness, "sky")
                harness.use("home")


def sandman() -> None:
    with closing(Harness(SIZE)) as harness:
        ScriptedPlayers(harness).gather("memory", 1)
        for key in ("options", ("make", 0), ("hat", 1), ("friend", 4), ("pattern", 1)):
            harness.use(key)
            harness.wait(1)
        save(harness, "sandman")


def story() -> None:
    name, seconds = STORY_MOMENT
    with closing(Harness(SIZE)) as harness:
        harness.use("skip")
        harness.use("story")
        save(harness, "shelf")
        harness.use(("book", name))
        harness.wait(harness.scene.opened + seconds - 2 - harness.clock.now())
        save(harness, "story")


def home_and_corner() -> None:
    with tempfile.TemporaryDirectory() as folder:
        config = Path(folder) / "moontable.txt"
        config.write_text("pin = 2468\nday_minutes = 20\nweekend_minutes = 30\nbedtime = 19:00\n")
        with closing(Harness(SIZE, config=config)) as harness:
            for games in GAMES_A_DAY:
                harness.clock.wall += timedelta(days=1)
                for _ in range(games):
                    ScriptedPlayers(harness).play("journey", 2)
                    harness.use("home")
            save(harness, "home")
            for key in ("gear", *(("key", digit) for digit in "2468"), "ok"):
                harness.use(key)
            save(harness, "corner")


def filmed(harness: Harness) -> list[Image.Image]:
    """Films the table from now on, into the list that it returns. A glove shows where a finger is."""
    frames: list[Image.Image] = []
    gloves: dict[int, Sprite] = {}
    began, send = harness.clock.now(), harness.screen.finger

    def follow(phase: str, at: Point, finger: int = 0) -> None:
        gloves[finger] = Sprite("fx/pointer", at, 0.8, alpha=float(phase != "up"))
        send(phase, at, finger)

    def shoot() -> None:
        if len(frames) < math.ceil((harness.clock.now() - began) / FILM_STEP):
            harness.kiosk.step()
            frame = harness.screen.showing or Frame()
            harness.screen.showing = frame._replace(sprites=(*frame.sprites, *gloves.values()))
            frames.append(snapshot(harness, FILM))

    harness.screen.finger = follow  # type: ignore[method-assign]
    harness.longest_step, harness.after_step = FILM_STEP / 4, shoot
    return frames


def warmup_drags() -> list[Image.Image]:
    """A wrong pair, and then the right one."""
    with closing(Harness(SIZE, seed=FILM_SEED)) as harness:
        children = ScriptedPlayers(harness)
        children.gather("warmup", 1)
        game = children.begin().session.game
        harness.wait(3)
        nose = next(place for place in reversed(game.places) if game.halves[place].nose)
        hollow = game.partner_place(nose)
        wrong = next(place for place in (6, 7, 5, 8) if not game.halves[place].nose and place != hollow)
        frames = filmed(harness)
        for other, seconds in ((wrong, 2.6), (hollow, 2.0)):
            harness.drag(spread(7).spots[nose].moved(0, 50), spread(7).spots[other].moved(0, 50))
            harness.wait(seconds)
        return frames


def rally_round() -> list[Image.Image]:
    with closing(Harness(SIZE, seed=FILM_SEED)) as harness:
        children = ScriptedPlayers(harness)
        children.gather("rally", 3)
        scene = children.begin()
        play_until(children, scene, lambda game: game.turns == 2)
        harness.wait(5.6)
        frames = filmed(harness)
        while scene.session.game.turns == 2:
            children.step(scene)
        assert scene.session.game.round_winners[-1] != 2, "nobody found the half; try another seed"
        harness.wait(3.0)
        return frames


def save_film(frames: list[Image.Image]) -> None:
    # One palette for all, or the still sky would shimmer and fill the file.
    samples = frames[:: len(frames) // 16]
    sheet = Image.new("RGB", (FILM[0], FILM[1] * len(samples)))
    for row, frame in enumerate(samples):
        sheet.paste(frame, (0, FILM[1] * row))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(OUT / "playing.gif", save_all=True, append_images=rest, duration=FILM_STEP * 1000, loop=0)


if __name__ == "__main__":
    OUT.mkdir(parents=True, exist_ok=True)
    games()
    party_and_toys()
    new_moons_and_their_sky()
    sandman()
    story()
    home_and_corner()
    save_film(warmup_drags() + rally_round())
