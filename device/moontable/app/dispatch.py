"""Decides which inputs reach the scene."""

from dataclasses import dataclass

from moontable.app.controls import Controls, Input
from moontable.app.ghost_touches import GhostWatch
from moontable.app.sleep import Sleep
from moontable.inputs.events import Press, Touch
from moontable.ui.scene_manager import SceneManager


@dataclass
class Dispatcher:
    controls: Controls
    manager: SceneManager
    sleep: Sleep
    ghosts: GhostWatch

    def hand_out(self, now: float) -> bool:
        """All that has come. True if a seat's button was among it."""
        for touch in self.controls.gather(now):
            self._pass_on(touch, now)
        for press in (presses := self.controls.buttons.take(now)):
            self._pass_on(press, now)
        for signal in self.controls.all.take(now):
            if not self.sleep.asleep and self.manager.takes_input and self.manager.signal(signal):
                self.sleep.stay_awake(now)
        return bool(presses)

    def _pass_on(self, event: Input, now: float) -> None:
        """Only a fresh touch or slap shows that somebody is playing: a resting hand trembles."""
        if not self.manager.takes_input:
            return
        if isinstance(event, Touch) and event.on_rim and not self.manager.scene.searching:
            self.ghosts.note_rim_touch(now, self.sleep.attended(now))
        elif not isinstance(event, Touch | Press) or self.sleep.note_input(now):
            self.controls.deliver(event, self.manager, now)
