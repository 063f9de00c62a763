"""The arrows on free squares, by which taps alone reach every place in a lane."""

from collections.abc import Callable, Hashable
from functools import partial

from moontable.games.yard.driving import Driving
from moontable.games.yard.positions import SQUARE, leading_square, middle
from moontable.games.yard.session import YardSession
from moontable.stage.tween import Motion
from moontable.ui.layout import Layer, Layout

Send = Callable[[int, int], None]  # a machine to a place


def put_marks(
    layout: Layout, session: YardSession, driving: Driving, facing: float, send: Send
) -> dict[int, list[Hashable]]:
    """On a hint's way, or else in the lane of the last to move. Returns those that the beam needs."""
    game, hint, traffic = session.game, session.shown, driving.traffic
    if (index := hint.machine if hint else session.last_machine) is None:
        return {}
    machine, here, keys = game.machines[index], game.places[index], []
    if hint:
        bay, angle = middle(machine, hint.place, facing), driving.heading(index)
        layout.put(("bay", hint), f"yard/bay-{machine.length}", bay, 1, angle, layer=Layer.FLOOR)
    for place in () if index in traffic.held else traffic.reach(index):
        if place == here or (hint and not min(here, hint.place) <= place <= max(here, hint.place)):
            continue
        key: Hashable = ("mark", index, place)
        at, angle = (
            leading_square(machine, here, place, facing),
            driving.heading(index, place - here),
        )
        art, scale, alpha = ("yard/mark-hinted", 1.0, 1.0) if hint else ("yard/mark", 0.72, 0.8)
        layout.put(key, art, at, scale, angle, alpha=alpha, layer=Layer.FLOOR, motion=Motion(0.25))
        layout.target(key, at, SQUARE, partial(send, index, hint.place if hint else place))
        if not hint and place != driving.tap_place(index):
            keys.append(key)
    return {index: keys}
