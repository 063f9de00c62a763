"""Each game's scene, by the game's name."""

from typing import Any

from moontable.games.common.game_scene import GameScene
from moontable.games.domino.scene import DominoScene
from moontable.games.journey.scene import JourneyScene
from moontable.games.memory.scene import MemoryScene
from moontable.games.rally.scene import RallyScene
from moontable.games.warmup.scene import WarmupScene

_ALL: tuple[type[GameScene[Any]], ...] = (WarmupScene, MemoryScene, JourneyScene, RallyScene, DominoScene)
SCENES = {scene.name: scene for scene in _ALL}
