"""The pictures of the stories, and of bedtime. Each of the seven has a module, named after its moon's cut."""

from moontable.drawing.svg import Pictures
from tools.art.stories import ball, block, bumps, grown_up, hook, opening, point, star, teeth, tellers


def pictures() -> Pictures:
    for module in (opening, grown_up, tellers, ball, point, block, bumps, hook, teeth, star):
        yield from module.pictures()
