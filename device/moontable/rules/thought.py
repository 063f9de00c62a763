"""A search that is too long for one frame."""

from collections.abc import Generator
from typing import Generic, TypeVar

Answer = TypeVar("Answer")
Slices = Generator[None, None, Answer]  # it yields after each fraction of a millisecond


class Thought(Generic[Answer]):
    """It goes on a slice at a time, or to its end when it is asked. The answer is the same either way."""

    def __init__(self, slices: Slices[Answer]) -> None:
        self._slices = slices
        self._answers: list[Answer] = []

    def advance(self) -> bool:
        """One more slice. False if there was none left."""
        if self._answers:
            return False
        try:
            next(self._slices)
        except StopIteration as end:
            self._answers.append(end.value)
        return True

    def awaited(self) -> Slices[Answer]:
        """For another search, which needs this answer first."""
        while self.advance():
            yield
        return self.answer

    @property
    def answer(self) -> Answer:
        while self.advance():
            pass
        return self._answers[0]
