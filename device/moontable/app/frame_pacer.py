"""Decides when a frame is drawn. Drawing blocks, and no slap is answered meanwhile."""

import math
from collections.abc import Hashable

from moontable.app.controls import Controls
from moontable.hal.devices import Screen
from moontable.ui.scene_manager import SceneManager

FRAME_SECONDS = 1 / 60
# A frame aims to be ready this long before the refresh, and blocks meanwhile. One that misses it blocks for
# a whole refresh, so this allows for a frame that is a little slower than the last.
IN_HAND_SECONDS = 0.005
# Chatter must not freeze the picture: after this long, or this many dropped frames, one is drawn regardless.
GIVE_WAY_SECONDS, MOST_DROPPED = 0.05, 3
RETRY_SECONDS = 0.005


class FramePacer:
    """Draws only what has changed, just in time for the screen's refresh, and after any slap's lamp."""

    def __init__(self, screen: Screen, manager: SceneManager, controls: Controls) -> None:
        self.earliest = -math.inf  # for the next frame
        self.preloaded_for: Hashable = None
        self._screen, self._manager, self._controls = screen, manager, controls
        self._changes_at = -math.inf
        self._waits_until = math.inf
        self._dropped = 0

    @property
    def next_deadline(self) -> float:
        return max(self._changes_at, self.earliest)

    def preload(self) -> None:
        """Tell the screen what art the scene will want, if that has changed."""
        scene = self._manager.scene
        if (wanted := (scene, scene.art_edition)) != self.preloaded_for:
            self.preloaded_for = wanted
            self._screen.preload((scene.backdrop, *scene.art_to_preload()))

    def put_off(self) -> None:
        """Something may have changed, and it is too soon to draw."""
        self._changes_at = -math.inf

    def draw(self, dimmed: float, now: float) -> bool:
        """True if there was something new to draw. A frame gives way to a slap, but not for long."""
        controls = self._controls
        self._changes_at = now + RETRY_SECONDS
        if controls.slapped():
            self._waits_until = min(self._waits_until, now + GIVE_WAY_SECONDS)
            if now < self._waits_until:
                return False
        yields = self._dropped < MOST_DROPPED and now < self._waits_until
        self._waits_until = math.inf
        drawn = self._screen.show(self._manager.frame(dimmed), controls.edge_waiting if yields else bool)
        if not drawn and controls.edge_waiting():
            self._dropped += 1
            return False
        self._dropped = 0
        self._changes_at = max(self._manager.next_change(), now + FRAME_SECONDS - IN_HAND_SECONDS)
        if drawn:
            self.earliest = now + min(self._screen.waited, FRAME_SECONDS) + FRAME_SECONDS - IN_HAND_SECONDS
        return drawn
