"""Which music the table plays: its scene's, for as long as somebody is playing."""

from moontable.app.sleep import Sleep
from moontable.ui.scene import Scene

# After this long with no input the picture has come to rest, and so does the music.
LIVELY_SECONDS = 30.0


def music_for(scene: Scene, sleep: Sleep, now: float) -> str | None:
    return scene.music if sleep.attended(now, LIVELY_SECONDS) else None
