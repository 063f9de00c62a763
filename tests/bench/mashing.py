"""Children who mash a toy."""

from moontable.demo.players import ScriptedPlayers

SLAPS_A_SECOND = 4  # of each child


def mash(harness, toy, seconds, look=lambda: None):
    """Six children slap away at a toy, each in their own time, and then leave it to fall asleep."""
    ScriptedPlayers(harness).open_tile(toy)
    scene, closed = harness.scene, [False] * 6
    for _ in range(seconds * SLAPS_A_SECOND * 2):
        for seat in harness.rng.sample(range(6), 6):
            closed[seat] = not closed[seat]
            harness.pins.set(seat, closed[seat])
            harness.wait(harness.rng.uniform(0, 1 / SLAPS_A_SECOND / 6))
    look()
    while harness.scene is scene:
        harness.wait(1)
