"""The story of the lonely moon, told at the first start. Any slap or touch skips it."""

from collections.abc import Iterable

from moontable.inputs.events import Press
from moontable.stage.geometry import CENTRE, WIDTH
from moontable.stage.tween import DANCE, HOP, SHAKE, SWAY, Motion
from moontable.ui.context import SceneContext
from moontable.ui.layout import Action, Layer, Layout, Prompt
from moontable.ui.scene import Scene
from moontable.ui.seating import FigureSpot, put_figure

# When each page is turned, in seconds. The last is the end.
LONELY_AFTER, SEARCH_AFTER, FOUND_AFTER, JOINED_AFTER, END_AFTER = 5.5, 11.0, 16.0, 17.2, 21.5
SANDMEN = (0, 1, 3, 4)
# One for each sandman to search. The lost half is behind the last.
CLOUDS = ((-590, 200), (-500, -170), (470, -170), (580, 190))
OFF_CENTRE = 72  # from the middle of the moon to the middle of either half's picture
# From the second page on. Nobody smiles until the moon does.
POSES = (("story", "worry"), ("story", "search"), ("story", "search"), ("sandman", "cheer"))
DRIFT = Motion(1.6, leap=0.05)


class StoryScene(Scene):
    """Five pages that turn by themselves."""

    name = "story"
    ends_by_itself = True
    music = None

    def __init__(self, context: SceneContext, done: Action) -> None:
        super().__init__(context)
        self._done = done
        self.effects.flourish("lonely", SWAY, LONELY_AFTER)
        self.effects.sound("fit", JOINED_AFTER)
        self.effects.later(JOINED_AFTER, lambda: self.effects.sparkle(CENTRE, 380))
        for seat in SANDMEN:
            self.effects.flourish(("figure", seat), DANCE, JOINED_AFTER + 0.1 * seat)
            self.effects.flourish(("figure", seat), HOP, SEARCH_AFTER + 1.8 + 0.6 * seat)
            self.effects.flourish(("cloud", seat), SHAKE, SEARCH_AFTER + 2.1 + 0.6 * seat)

    def art_to_preload(self) -> Iterable[str]:
        return ("story/", "moon/cloud", "fx/", "tile/", *(f"sandman/{seat + 1}-cheer" for seat in SANDMEN))

    def arrange(self, layout: Layout) -> None:
        turns_at = [self.opened + after for after in (LONELY_AFTER, SEARCH_AFTER, FOUND_AFTER, JOINED_AFTER)]
        layout.expire_at(*turns_at)
        page = sum(layout.now >= moment for moment in turns_at)
        layout.prompt = Prompt(f"story-{min(page, 3) + 1}")
        layout.target("skip", CENTRE, WIDTH, self._done)
        layout.glow("moon", CENTRE, 900, alpha=0.9 if page == 4 else 0.2)
        if page < 4:
            layout.put("lonely", "story/lonely", CENTRE.moved(-OFF_CENTRE, 0), motion=DRIFT)
        else:
            layout.put("whole", "story/found", CENTRE, layer=Layer.LIFTED)
        if page in (2, 3):
            hiding = CENTRE.moved(*CLOUDS[-1]).moved(40, 0)
            at, scale = (hiding, 0.38) if page == 2 else (CENTRE.moved(OFF_CENTRE, 0), 1.0)
            layout.put("lost", "story/lost", at, scale, motion=Motion(JOINED_AFTER - FOUND_AFTER, leap=0.05))
        for seat, (right, down) in zip(SANDMEN, CLOUDS, strict=True):
            cloud = CENTRE.moved(right, down)
            parted = CENTRE.towards(cloud, 1.2 if page > 2 else 1)
            layout.put(("cloud", seat), "moon/cloud", parted, 0.9, layer=Layer.LIFTED, motion=DRIFT)
            if page > 0:
                waiting = CENTRE.moved(190 * (SANDMEN.index(seat) - 1.5), 330)
                at = cloud.moved(-40, -130) if page == 2 else waiting
                art, pose = POSES[page - 1]
                put_figure(layout, art, seat, pose, FigureSpot(at, 0.7, 0), motion=DRIFT)

    def press(self, press: Press) -> bool:
        self._done()
        return True

    def next_deadline(self) -> float:
        return self.opened + END_AFTER

    def advance(self) -> None:
        self._done()
