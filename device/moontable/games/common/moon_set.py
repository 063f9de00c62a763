"""The names of the pictures of one game's moons."""

from moontable.drawing.new_moons import moon_name
from moontable.drawing.own_moons import own_moon_name
from moontable.rules.moon_game import MoonGame
from moontable.rules.own_moon import OwnMoon
from moontable.rules.pieces import Design, Half


def name_of(moon: int | Design | OwnMoon) -> str:
    """What the names of any moon's pictures begin with."""
    if isinstance(moon, OwnMoon):
        return own_moon_name(moon)
    return f"moon/{moon}" if isinstance(moon, int) else moon_name(moon)


class MoonSet:
    """Whether they are the seven friends or were cut for this game, a scene asks for them in the same way."""

    def __init__(self, game: MoonGame) -> None:
        self._names = {moon: name_of(game.design(moon) or moon) for moon in range(1, game.moons + 1)}

    @property
    def numbers(self) -> range:
        return range(1, len(self._names) + 1)

    def face(self, half: Half) -> str:
        return f"{self._names[half.moon]}-{'nose' if half.nose else 'hollow'}"

    def back(self, half: Half) -> str:
        return f"{self.face(half)}-back"

    def whole(self, moon: int) -> str:
        return f"{self._names[moon]}-whole"

    def yawning(self, moon: int) -> str:
        return f"{self._names[moon]}-yawn"

    def asleep(self, moon: int) -> str:
        return f"{self._names[moon]}-asleep"

    def art(self, backs: bool = True) -> list[str]:
        """All the pictures that any game needs of them."""
        endings = ("whole", *(("nose-back", "hollow-back") if backs else ()), "nose", "hollow")
        return [f"{name}-{ending}" for ending in endings for name in self._names.values()]
