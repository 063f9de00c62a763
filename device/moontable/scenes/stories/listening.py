"""The nearly dark screen of a family's story."""

import math
from collections.abc import Callable, Iterable, Sequence

from moontable.drawing.books import book_name
from moontable.inputs.events import Press
from moontable.scenes.stories.bookmarks import Bookmarks
from moontable.scenes.stories.telling import SAME_HAND_SECONDS, StoryAudio, TellingScene
from moontable.stage.geometry import CENTRE, HEIGHT, WIDTH, Box
from moontable.ui.context import SceneContext
from moontable.ui.layout import MOONLIGHT, Action, Layer, Layout, Target
from moontable.voice.family_stories.playback import Playback, StoryEnd
from moontable.voice.family_stories.shelf import FamilyStory

REWIND_SECONDS = 4.0
KEEP_EVERY_SECONDS = 20.0  # each is a write to the SD card, and is what a power cut makes a child hear again
SHORT_BY_SECONDS = 5.0  # a story that stops any sooner before its end is damaged
LOOK_SECONDS, SHOWN_SECONDS, SORRY_SECONDS = 1.0, 8.0, 5.0
DARK, DIM, LIT = (22, 22, 30), (52, 52, 66), (170, 170, 184)
BOOK_UP, STARS_DOWN, BUTTONS_DOWN, STARS = 170, 40, 230, 12


class ListeningScene(TellingScene):
    """A touch or a slap shows the buttons for a while. At its end it stays dark, for whoever is asleep."""

    name = "listening"
    own_sounds = True
    backdrop_tint, button_tint = DARK, LIT

    def __init__(
        self,
        context: SceneContext,
        audio: StoryAudio,
        children: Sequence[int],
        leave: Action,
        story: FamilyStory,
        bookmarks: Bookmarks,
        note_damage: Callable[[bool], object],
        instead: Action | None = None,
    ) -> None:
        """Only the day's last story has something `instead`, in case it won't play."""
        super().__init__(context, audio, children, leave)
        self.story, self.is_last, self._bookmarks = story, instead is not None, bookmarks
        self._note_damage, self._instead = note_damage, instead
        self._book, self._place = bookmarks.books().get(story, book_name(0)), bookmarks.place(story)
        self._shown_since = -math.inf
        self.play()

    def art_to_preload(self) -> Iterable[str]:
        return (self._book, "icon/home", "icon/play", "shelf/pause", "shelf/again", "fx/star", "fx/hoop")

    def play(self) -> None:
        self._playback = Playback(self.story.audio, max(self._place - REWIND_SECONDS, 0))
        self._looks_at, self._keeps_at = self.now + LOOK_SECONDS, self.now + KEEP_EVERY_SECONDS
        self._failed_at, self._shown_until = math.inf, self.now + SHOWN_SECONDS
        self._note_damage(False)
        self.audio.play_story(self._playback)

    def stop(self) -> None:
        self.close()
        super().stop()

    def close(self) -> None:
        self._follow()
        self._bookmarks.keep(self.story, self._place)

    def _follow(self) -> None:
        """What was said as it faded is heard again."""
        if not self.paused and not self.fading:
            self._place = max(self._place, self._playback.position)
            if self._playback.outcome is StoryEnd.ENDED and self._is_heard:
                self._place = 0

    @property
    def _is_heard(self) -> bool:
        return self._playback.position > max(self.story.seconds - SHORT_BY_SECONDS, 0)

    def _begin_again(self) -> None:
        self._place = 0
        self._bookmarks.keep(self.story, 0)
        self.go_on()

    def next_deadline(self) -> float:
        if self.fading:
            return super().next_deadline()
        sorry_until = self._failed_at + SORRY_SECONDS if self.is_last else math.inf
        return min(super().next_deadline(), sorry_until if self.paused else self._looks_at)

    def advance(self) -> None:
        self._follow()
        if not self.paused and not self.fading and (outcome := self._playback.outcome):
            self.stop()
            if outcome is StoryEnd.NO_SPEAKER or not self._is_heard:
                self._failed_at = self.now
                self._note_damage(outcome is StoryEnd.ENDED)
                self.effects.say("story-broken")
            elif self.is_last:
                self.leave()
                return
        elif self._instead and self.now >= self._failed_at + SORRY_SECONDS and not self.fading:
            self._instead()
            return
        elif self.now >= self._keeps_at:
            self._keeps_at = self.now + KEEP_EVERY_SECONDS
            self._bookmarks.keep(self.story, self._place)
        self._looks_at = self.now + LOOK_SECONDS
        super().advance()

    def touched(self) -> None:
        if self.now >= self._shown_until:
            self._shown_since = self.now
        self._shown_until = self.now + SHOWN_SECONDS

    def press(self, press: Press) -> bool:
        self.touched()
        return super().press(press)

    def beam_called(self, lap_seconds: float, laps_end: float) -> None:
        self._shown_until = max(self._shown_until, laps_end)

    def arrange(self, layout: Layout) -> None:
        live_at, at = self._shown_since + SAME_HAND_SECONDS, CENTRE.moved(0, -BOOK_UP, self.angle)
        layout.expire_at(self._shown_until, live_at)
        is_shown = layout.now < self._shown_until
        tint = LIT if is_shown else DIM
        layout.put("book", self._book, at, 1.1, self.angle, tint=tint)
        if self._failed_at < math.inf:
            beside = at.moved(300, 40, self.angle)
            layout.put("sorry", "shelf/sorry", beside, 1, self.angle, tint=tint, layer=Layer.LIFTED)
        if is_shown:
            self._put_stars(layout)
            again = self._begin_again if self._place else None
            self.put_buttons(layout, CENTRE.moved(0, BUTTONS_DOWN, self.angle), BUTTONS_DOWN, again)
        if not is_shown or layout.now < live_at:  # the rest of the hand that showed the buttons takes none
            layout.targets = {"dark": Target("dark", Box(0, 0, WIDTH, HEIGHT), minor=True)}
            layout.offer = None

    def _put_stars(self, layout: Layout) -> None:
        """They light up as the story goes on."""
        for star in range(STARS):
            at = CENTRE.moved(46 * (star - (STARS - 1) / 2), STARS_DOWN, self.angle)
            alpha = 0.8 if star * self.story.seconds < self._place * STARS else 0.2
            layout.put(("star", star), "fx/star", at, 0.4, self.angle, alpha=alpha, tint=MOONLIGHT)
