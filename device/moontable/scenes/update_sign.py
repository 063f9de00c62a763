"""Lies over the home screen while an update is on trial: the moon sleeps until its ring of stars is full."""

from moontable.stage.frame import Label
from moontable.stage.geometry import CENTRE, Box
from moontable.text.messages import Message
from moontable.ui.context import SceneContext
from moontable.ui.layout import PLATE_COLOUR, Layer, Layout

TRYING = Message("The table is trying its update. Please leave it switched on.")
GOING_BACK = Message("The update didn't start. The table is going back to how it was.")
MIDDLE = CENTRE.moved(0, -50)
WORDS = Box(330, 880, 1590, 980)
STARS, RING_RADIUS = 20, 272
DISC_SCALE, MOON_SCALE = 2.7, 0.86
SHADE = (84, 90, 140)


def put_update_sign(layout: Layout, context: SceneContext, share_done: float, given_up: bool) -> None:
    """What is under it goes dim, and can't be chosen."""
    for key, pose in layout.poses.items():
        layout.poses[key] = pose._replace(sprite=pose.sprite._replace(tint=SHADE))
    layout.targets.clear()
    layout.prompt = layout.offer = None
    layout.put(("update", "disc"), "fx/disc", MIDDLE, DISC_SCALE, tint=PLATE_COLOUR, layer=Layer.ABOVE)
    moon = "bedtime/yawn" if share_done == 1 and not given_up else "bedtime/asleep"
    layout.put(("update", "moon"), moon, MIDDLE, MOON_SCALE, layer=Layer.AIR)
    for star in range(STARS):
        turn = 360 * star / STARS
        art, scale = ("fx/star", 1.0) if star < share_done * STARS and not given_up else ("fx/dot", 0.6)
        layout.put(("update", star), art, MIDDLE.moved(0, -RING_RADIUS, turn), scale, turn, layer=Layer.AIR)
    layout.labels[:] = [Label(context.text(GOING_BACK if given_up else TRYING), WORDS, 36, fill=PLATE_COLOUR)]
