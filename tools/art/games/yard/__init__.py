"""The yard's pictures."""

from moontable.drawing.svg import Pictures
from tools.art.games.yard import buildings, ground, machines, scenery, signs


def pictures() -> Pictures:
    for module in (machines, ground, signs, buildings, scenery):
        yield from module.pictures()
