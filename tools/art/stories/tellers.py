"""Each moon as the storyteller of the home screen, on a cloud with its book."""

from moontable.drawing.moons import MOONS
from moontable.drawing.palette import BLUE, BRICK, GREEN, RED, TEAL, VIOLET
from moontable.drawing.shapes import ball, billow, scallops
from moontable.drawing.svg import Pictures, at, both_sides, picture
from moontable.voice.stories import WORDS
from tools.art.stories.moods import Mood
from tools.art.stories.moons import acting
from tools.art.stories.parts import open_book, ring

COVERS = (RED, TEAL, BLUE, VIOLET, BRICK, GREEN, TEAL)


def pictures() -> Pictures:
    seat = billow(scallops([point + 112j for point in ring(134, 30, 9)], 0.5), 60, 170)
    for story, moon, cover in zip(WORDS, MOONS, COVERS, strict=True):
        hands = both_sides(ball(100, 96, 16, moon.colour))
        book = at(0, 104, open_book(cover), scale=0.8) + hands
        reader = acting(moon, Mood("open", "smile", hand=99 + 96j, gaze=-16j), in_front=book)
        yield f"teller/{story}", picture(330, 330, at(0, -16, seat, reader, scale=0.92))
