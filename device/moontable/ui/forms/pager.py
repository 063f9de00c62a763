"""A list that is shown a page at a time."""

import math
from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")


class Pager:
    """After the last page comes the first."""

    def __init__(self) -> None:
        self.index, self.count = 0, 1

    def page_of(self, items: Sequence[Item], per_page: int) -> Sequence[Item]:
        self.count = max(math.ceil(len(items) / per_page), 1)
        self.index = min(self.index, self.count - 1)  # the list may have shrunk
        return items[self.index * per_page :][:per_page]

    def turn(self, way: int = 1) -> None:
        self.index = (self.index + way) % self.count
