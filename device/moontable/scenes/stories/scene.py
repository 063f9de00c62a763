"""The screen on which a moon tells its story."""

import math
from collections.abc import Iterable, Sequence

from moontable.inputs.events import Press
from moontable.scenes.stories.player import StoryPlayer
from moontable.scenes.stories.script import Story, page_starts
from moontable.stage.geometry import Point, board_angle, on_board
from moontable.stage.seats import SEATS, facing
from moontable.stage.tween import BREATH, PULSE
from moontable.ui.context import SceneContext
from moontable.ui.layout import Action, Layer, Layout, Offer, Prompt
from moontable.ui.scene import Scene
from moontable.voice.stories import page_prompt

HOME, HOME_SIZE = Point(1764, 924), 140
# A slap lights the home button, and another takes it. One that comes sooner is only the same hand again.
LIT_SECONDS, SAME_HAND_SECONDS = 6.0, 0.5


class PictureStoryScene(Scene):
    """One story, whose pages turn by themselves. Only its home button ends it early."""

    name = "picture-story"
    ends_by_itself = True
    stays_awake = True
    pastime = narrates = True

    def __init__(
        self, context: SceneContext, story: Story, children: Sequence[int], last: bool, leave: Action
    ) -> None:
        """The `last` story is the one that closes the day."""
        super().__init__(context)
        self.story, self._leave = story, leave
        # The picture is too long to turn to an end, so a child there looks on from beside it, as at a book.
        self.backdrop_angle = board_angle(facing(children))
        self._player = StoryPlayer(context, story, self.backdrop_angle)
        self.backdrop, self.backdrop_tint = f"sky/story-{story.name}", story.light
        self._prompts = ["story-last" if last else "story-time"]
        self._prompts += [page_prompt(story.name, page) for page in range(len(story.pages))]
        self._lit_by, self._lit_at = 0, -math.inf
        self.effects.sound(f"music/{story.name}")

    def art_to_preload(self) -> Iterable[str]:
        return (f"story-{self.story.name}/", "fx/spark", "fx/ring", "fx/zzz", "icon/home")

    def arrange(self, layout: Layout) -> None:
        turns_at = [self.opened + page_starts(page) for page in range(len(self.story.pages))]
        layout.expire_at(*turns_at, self._lit_at + LIT_SECONDS)
        layout.prompt = Prompt(self._prompts[sum(layout.now >= moment for moment in turns_at)])
        self._player.arrange(layout)
        home = on_board(HOME, self.backdrop_angle)
        layout.put("home", "icon/home", home, 0.9, self.backdrop_angle, layer=Layer.FIGURES)
        layout.target("home", home, HOME_SIZE, self._leave)
        layout.offer = Offer(["home"], range(len(SEATS)))
        if layout.now < self._lit_at + LIT_SECONDS:
            layout.put("lit", "fx/hoop", home, 0.42, tint=SEATS[self._lit_by].colour, layer=Layer.ABOVE)
            layout.halo("home", home, 200)
            layout.lamps.add(self._lit_by)

    def press(self, press: Press) -> bool:
        """So one stray slap doesn't end everybody's story, and a child who wants to go needs only two."""
        if press.seat != self._lit_by or self.now >= self._lit_at + LIT_SECONDS:
            self._lit_by, self._lit_at = press.seat, self.now
            self._player.poke(self.story.moon)
            self.effects.flourish("home", PULSE)
        return self.now < self._lit_at + SAME_HAND_SECONDS

    def stray_touch(self, at: Point) -> None:
        self.effects.sparkle(at, 110)
        self.effects.flourish("home", BREATH)

    def next_deadline(self) -> float:
        return min(self._player.next_deadline, self.opened + self.story.seconds)

    def advance(self) -> None:
        if self.now >= self.opened + self.story.seconds:
            self._leave()
        else:
            self._player.advance()
            self.backdrop_tint = self._player.light
