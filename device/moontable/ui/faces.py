"""Eyes that blink and watch the finger, added to each frame so that no scene has to ask for them."""

import math
from collections.abc import Sequence

from moontable.drawing.faces import EyePlace
from moontable.stage.frame import Sprite
from moontable.stage.geometry import Point, quick
from moontable.ui.characters import Character, character_in, characters_among

LIVELY_SECONDS = 20.0  # after anything happens. Then nobody blinks, and nothing more is drawn
BLINK_SECONDS = 0.14
BLINK_EVERY_SECONDS = (3.5, 6.5)
WATCH_SECONDS = 2.5
# In the units of the eyes' picture: how far they turn, and the distance of whatever turns them that far.
GLANCE, FAR_OFF = 8.0, 140.0
SMALLEST_LIVELY_SCALE = 0.22  # of the eyes' picture. On a smaller one, a blink is only a flicker

Gaze = tuple[Sprite, str, Point | None]  # a body, its look, and what it watches


class Faces:
    """Knows where everyone is looking, and who is laughing. A face depends only on the time."""

    def __init__(self) -> None:
        self._lively_until = self._watch_until = -math.inf
        self._watched = Point(0, 0)
        self._laughs_until: dict[str, float] = {}  # by the character's name
        self._last_eyes: dict[Gaze, Sprite] = {}  # most are the same from frame to frame

    def stir(self, now: float) -> None:
        """Something has happened at the table."""
        self._lively_until = now + LIVELY_SECONDS

    def watch(self, at: Point, now: float) -> None:
        """It doesn't stir them, so a hand that rests and trembles keeps nobody awake."""
        if now < self._lively_until:
            self._watched, self._watch_until = at, now + WATCH_SECONDS

    def laugh(self, character: Character, now: float, seconds: float) -> None:
        self._laughs_until = {name: until for name, until in self._laughs_until.items() if until > now}
        self._laughs_until[character.name] = now + seconds

    def laughing(self, character: Character, now: float) -> bool:
        return now < self._laughs_until.get(character.name, -math.inf)

    def added_to(self, sprites: Sequence[Sprite], now: float, calm: bool) -> tuple[Sprite, ...]:
        shown, known = list(sprites), self._last_eyes
        self._last_eyes, watched = {}, self._watched if now < self._watch_until and not calm else None
        laughing = {name for name, until in self._laughs_until.items() if now < until}
        # From the last, so that a pair of eyes moves no character who is still to come.
        for index, character in reversed(characters_among(sprites)):
            sprite, (name, pose, place, quirk, _) = sprites[index], character
            if name in laughing and not character.is_moon and pose != "doze":
                shown[index] = sprite._replace(art=f"{name}-giggle")
            elif place:
                if name in laughing:
                    look, towards = "glad", None
                elif calm or place.scale * sprite.scale < SMALLEST_LIVELY_SCALE:
                    look, towards = "open", None
                else:
                    look, towards = "shut" if self._blinking(quirk, now) else "open", watched
                gaze = (sprite, look, towards)
                eyes = self._last_eyes[gaze] = known.get(gaze) or _eyes(sprite, place, look, towards)
                shown.insert(index + 1, eyes)
        return tuple(shown)

    def next_change(self, now: float) -> float:
        """When one of the last frame's faces may next look different."""
        moments = [self._watch_until, self._lively_until, *self._laughs_until.values()]
        for sprite, _, _ in self._last_eyes if now < self._lively_until else ():
            if character := character_in(sprite.art):
                every, since = _blinks(character.quirk, now)
                moments.append(now - since + (BLINK_SECONDS if since < BLINK_SECONDS else every))
        return min((moment for moment in moments if moment > now), default=math.inf)

    def _blinking(self, quirk: int, now: float) -> bool:
        return now < self._lively_until and _blinks(quirk, now)[1] < BLINK_SECONDS


def _blinks(quirk: int, now: float) -> tuple[float, float]:
    """How often a character blinks, and how long ago its last blink began."""
    soonest, latest = BLINK_EVERY_SECONDS
    every = soonest + (latest - soonest) * (quirk % 101) / 100
    return every, (now + quirk % 997) % every


def _eyes(body: Sprite, place: EyePlace, look: str, watched: Point | None) -> Sprite:
    _, at, scale, angle, alpha, stretch, tint = body
    at, size = at.moved(0, place.down * scale, angle), place.scale * scale
    if watched:
        distance = max(math.dist(at, watched), FAR_OFF * size)
        at = at.towards(watched, GLANCE * size * min(abs(stretch), 1) / distance)
    return quick(Sprite, (f"fx/eyes-{look}", at, size, angle, alpha, stretch, tint))
