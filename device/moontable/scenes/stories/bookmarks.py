"""What the table remembers of each of the family's stories: where it stopped, and which book is its own."""

from collections.abc import Callable
from itertools import count
from typing import Any

from moontable.drawing.animals import ANIMALS
from moontable.drawing.books import COLOURS, book_name
from moontable.voice.family_stories.shelf import FamilyStory, Shelf

PLACES, NUMBERS = "story places", "story books"


class Bookmarks:
    """Both facts are numbers by a story's id. A story that has left the shelf is forgotten."""

    def __init__(
        self, shelf: Shelf, recall: Callable[[str], Any], remember: Callable[[str, Any], object]
    ) -> None:
        self._shelf, self._recall, self._remember = shelf, recall, remember

    def place(self, story: FamilyStory) -> float:
        """In seconds."""
        place = self._numbers(PLACES).get(story.id, 0)
        return place if place < story.seconds else 0

    def keep(self, story: FamilyStory, place: float) -> None:
        places = self._numbers(PLACES) | {story.id: int(place)}
        self._remember(PLACES, {story_id: seconds for story_id, seconds in places.items() if seconds})

    def books(self) -> dict[FamilyStory, str]:
        """Each story's picture. A new one's is unlike any other, and has nothing of its neighbours'."""
        stories, numbers = self._shelf.stories, self._numbers(NUMBERS)
        for index, story in enumerate(stories):
            if story.id not in numbers:
                beside = stories[max(index - 1, 0) : index + 2]
                near, taken = (
                    [numbers[other.id] for other in beside if other.id in numbers],
                    {*numbers.values()},
                )
                numbers[story.id] = next(n for n in count() if n not in taken and _is_unlike(n, near))
        if numbers:
            self._remember(NUMBERS, numbers)
        return {story: book_name(numbers[story.id], story.cover, story.cover_edition) for story in stories}

    def _numbers(self, fact: str) -> dict[str, int]:
        stored = self._recall(fact)
        numbers = stored if isinstance(stored, dict) else {}
        found = ((story.id, numbers.get(story.id)) for story in self._shelf.stories)
        return {story_id: number for story_id, number in found if type(number) is int and number >= 0}


def _is_unlike(number: int, others: list[int]) -> bool:
    return all((number - other) % len(kinds) for other in others for kinds in (ANIMALS, COLOURS))
