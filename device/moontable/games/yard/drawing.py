"""Draws the yard, its machines and the gold helmet. Little changes between layouts, so poses are cached."""

from functools import lru_cache

from moontable.games.yard.kinds import MachineKind
from moontable.games.yard.positions import BUTTONS, CORNER, GATEWAY, HELMET, SQUARE, heading, middle
from moontable.rules.yard import LORRY_ROW, SIDE, Machine
from moontable.stage.frame import Sprite
from moontable.stage.geometry import Point, board_angle, on_board
from moontable.stage.tween import Motion
from moontable.ui.layout import Layer, Layout, Poses

ROAD_LENGTH = 560
FENCE_OUT = 12  # from the squares' edge
BUILDER_BEHIND = 52  # the lorry's middle
STUDS_RADIUS = 78


@lru_cache(maxsize=2)
def ground_poses(facing: float, is_open: bool) -> Poses:
    layout, turn, side = Layout(0), board_angle(facing), SIDE * SQUARE

    def put(key: object, art: str, at: Point, angle: float = 0, layer: int = Layer.FLOOR) -> None:
        layout.put(
            key, f"yard/{art}", on_board(at, facing), angle=turn + angle, layer=layer, motion=Motion(0.6)
        )

    put("road", "road", GATEWAY.moved(ROAD_LENGTH / 2, 0))
    for index in range(3):
        put(("chevron", index), "chevron", GATEWAY.moved((index + 0.7) * SQUARE, 0))
    for row in range(SIDE):
        at = CORNER.moved(side / 2, (row + 0.5) * SQUARE)
        put(("row", row), "lane" if row == LORRY_ROW else "paving", at, 180 * (row % 2))
    for down in (-FENCE_OUT, side + FENCE_OUT):
        put(("fence", down), f"fence-{SIDE}", CORNER.moved(side / 2, down))
    put("back fence", f"fence-{SIDE}", CORNER.moved(-FENCE_OUT, side / 2), 90)
    for squares, way in ((LORRY_ROW, -1), (SIDE - LORRY_ROW - 1, 1)):
        put(("wing", way), f"fence-{squares}", GATEWAY.moved(FENCE_OUT, way * (squares + 1) * SQUARE / 2), 90)
    posts = [GATEWAY.moved(24, way * (SQUARE / 2 + 14)) for way in (-1, 1)]
    put("barrier", "barrier", posts[0], 0 if is_open else 90, Layer.PIECES)
    for index, at in enumerate(posts):
        put(("post", index), "post-open" if is_open else "post-shut", at, layer=Layer.PIECES)
    return layout.poses


@lru_cache(maxsize=64)
def machine_poses(
    index: int, machine: Machine, kind: MachineKind, place: float, facing: float, look: str, motion: Motion
) -> Poses:
    """Every other one is parked the other way round. The builder rides in the lorry."""
    layout, key, at = Layout(0), ("machine", index), middle(machine, place, facing)
    angle, layer = heading(machine, facing) + 180 * (index % 2), Layer.PIECES if index else Layer.LIFTED
    layout.put(key, kind.art, at, 1, angle, layer=layer, motion=motion)
    riders = [(f"yard/face-{look}", kind.cab, 1.0)]
    if not index:
        riders.append(("site/builder-cheer" if look == "glad" else "site/builder", -BUILDER_BEHIND, 0.54))
    for number, (art, ahead, scale) in enumerate(riders):
        spot = at.moved(ahead, 0, angle)
        layout.put(("rider", index, number), art, spot, scale, facing, layer=layer, motion=motion, rides=key)
    return layout.poses


@lru_cache(maxsize=2)
def helmet_poses(fewest: int, left: int, facing: float) -> Poses:
    """A gold stud for each move that it has `left`. With none, it waits on the button that starts again."""
    layout, at = Layout(0), on_board(HELMET, facing)
    if left <= 0:
        perch = on_board(BUTTONS["restart"].moved(-66, -14), facing)
        layout.put("helmet", "yard/helmet", perch, 0.52, facing - 20, layer=Layer.ABOVE, motion=Motion(0.9))
        return layout.poses
    layout.put("plate", "yard/plate", at, layer=Layer.FLOOR)
    layout.put("helmet", "yard/helmet", at.moved(0, 16, facing), 0.74, facing, motion=Motion(0.6))
    size = min(1.0, 20 / fewest)
    for stud in range(left):
        spot = at.moved(0, -STUDS_RADIUS, facing - 360 * stud / fewest)
        layout.put(("stud", stud), "yard/stud", spot, size, motion=Motion(origin=Sprite("yard/stud", at, 0)))
    return layout.poses
