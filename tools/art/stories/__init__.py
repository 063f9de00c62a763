"""The pictures of the stories, and of bedtime."""

from moontable.drawing.svg import Pictures
from tools.art.stories import opening


def pictures() -> Pictures:
    yield from opening.pictures()
