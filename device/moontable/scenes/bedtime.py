"""The moon yawns and goes to sleep, until the rest is over or it is morning."""

from collections.abc import Iterable

from moontable.inputs.events import Press
from moontable.scenes.parent_icons import ParentIcons
from moontable.stage.geometry import CENTRE, Point, on_board
from moontable.stage.seats import SEATS
from moontable.stage.tween import SWAY
from moontable.ui.context import SceneContext
from moontable.ui.layout import Action, Layer, Layout, Offer
from moontable.ui.scene import Scene
from moontable.ui.seating import FigureSpot, pad_spot, put_figure

YAWN_SECONDS = 4.5
SHELF_STEP = (-520, 60)  # from the moon
EXPLAIN_EVERY_SECONDS = 10.0


class ClosedScene(Scene):
    """Takes the home screen's place while nobody may play. A touch or a slap is told why."""

    prompt: str
    pose: str  # of the sandmen
    music = None
    open_shelf: Action | None = None  # while the family's stories may be heard

    def __init__(self, context: SceneContext, open_gate: Action, angle: float) -> None:
        super().__init__(context)
        self.angle = angle
        self.explains_at = context.now
        self._parent_icons = ParentIcons(context, open_gate)

    def art_to_preload(self) -> Iterable[str]:
        seats = self.context.settings.present_seats
        return ("bedtime/", "fx/", *(f"sandman/{seat + 1}-{self.pose}" for seat in seats))

    def arrange_round(self, layout: Layout, art: str, at: Point = CENTRE) -> None:
        """A picture in the middle, and the sandmen round it."""
        room = self._parent_icons.room
        layout.glow("moon", room.centre, 1000 * room.scale, alpha=0.35)
        self.put_in_middle(layout, "moon", art, at)
        layout.target("moon", room.place(at), 500 * room.scale, self.explain)
        for seat in self.context.settings.present_seats:
            pad, angle = pad_spot(seat), SEATS[seat].angle
            layout.put(("perch", seat), "fx/perch", pad.moved(0, 66, angle), 0.8, angle)
            put_figure(layout, "sandman", seat, self.pose, FigureSpot(pad))
        self._parent_icons.arrange(layout)

    def put_in_middle(self, layout: Layout, key: str, art: str, at: Point, layer: int = Layer.PIECES) -> None:
        room = self._parent_icons.room
        layout.put(key, art, room.place(at), room.scale, self.angle, layer=layer)

    def press(self, press: Press) -> bool:
        self.effects.flourish(("figure", press.seat), SWAY)
        self.explain()
        return True

    def explain(self) -> None:
        if self.now >= self.explains_at:
            self.explains_at = self.now + EXPLAIN_EVERY_SECONDS
            self.effects.say(self.prompt)


class BedtimeScene(ClosedScene):
    name = "bedtime"
    pose = "doze"

    def __init__(
        self,
        context: SceneContext,
        open_gate: Action,
        yawn: bool,
        angle: float,
        open_shelf: Action | None = None,
    ) -> None:
        super().__init__(context, open_gate, angle)
        self.open_shelf, self.prompt = open_shelf, "story-resting" if open_shelf else "resting"
        self._asleep_at = self.explains_at = context.now + YAWN_SECONDS * yawn
        if yawn:
            self.effects.sound("yawn")
            self.effects.flourish("moon", SWAY)
            self.effects.say("goodnight", 1.5)
            self.effects.sound("lullaby", YAWN_SECONDS + 1)

    def arrange(self, layout: Layout) -> None:
        layout.expire_at(self._asleep_at)
        asleep = layout.now >= self._asleep_at
        self.arrange_round(layout, "bedtime/asleep" if asleep else "bedtime/yawn")
        if asleep:
            at = CENTRE.moved(300, -170, self.angle)
            self.put_in_middle(layout, "zzz", "fx/zzz", at, Layer.ABOVE)
        if asleep and self.open_shelf:
            room, at = self._parent_icons.room, on_board(CENTRE.moved(*SHELF_STEP), self.angle)
            self.put_in_middle(layout, "story", "shelf/pile", at)
            layout.target("story", room.place(at), 250 * room.scale, self.open_shelf)
            layout.offer = Offer(["story"], range(len(SEATS)))

    def press(self, press: Press) -> bool:
        """The first slap is told of the stories, and the next one takes them."""
        was_told = self._asleep_at <= self.now < self.explains_at
        return super().press(press) and not (was_told and self.open_shelf)
