"""`moontable demo`: one game, as a folder of numbered pictures."""

import re
from contextlib import closing
from itertools import count
from pathlib import Path

from moontable.demo.harness import Harness
from moontable.demo.players import ScriptedPlayers
from moontable.rules import Result
from moontable.rules.registry import RULES

OWN_PICTURE = rf"\d{{4}}-(home|join|lesson|who-starts|celebration|{'|'.join(RULES)})\.png"


def screenshot_game(
    game: str,
    players: int,
    seed: int,
    size: tuple[int, int],
    out: Path,
    config: Path | None,
    state_dir: Path | None,
) -> Result:
    out.mkdir(parents=True, exist_ok=True)
    # The end of a longer game from an earlier run would seem to be part of this one.
    for old in out.iterdir():
        if re.fullmatch(OWN_PICTURE, old.name):
            old.unlink()
    numbers = count(1)
    with closing(Harness(size, seed, config, state_dir)) as harness:

        def screenshot() -> None:
            harness.screen.save(out / f"{next(numbers):04}-{harness.scene.name}.png")

        return ScriptedPlayers(harness, screenshot).play(game, players)
