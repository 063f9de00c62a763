"""Ten fingers in the workshop: what their frames cost, and whether memory and the stored moon stay small."""

import tempfile
from contextlib import closing
from pathlib import Path

from moontable.demo.harness import Harness
from moontable.demo.players import ScriptedPlayers
from moontable.games.workshop.places import SHARED
from moontable.rules.own_moon import MOST_POINTS, MOST_STROKES
from tests.bench.common import SIZE, Row, percentile
from tests.bench.frames import MOST_MS, MOST_SCREENS, Meter
from tests.bench.heap import in_use_mib
from tests.games.workshop.painters import paint, share_unlike

FIRST_MINUTES, LAST_MINUTES = 1, 10
MOST_GROWTH_MIB, MOST_UNLIKE = 1, 0.05


def frames():
    meter = Meter()
    with closing(Harness(SIZE)) as harness:
        meter.attach(harness)
        ScriptedPlayers(harness).open_tile("workshop")
        for seat in range(6):
            harness.slap(seat)
        before = len(meter.times["workshop"])
        paint(harness, 60)
    p99, screens = (percentile(each["workshop"][before:], 0.99) for each in (meter.times, meter.screens))
    target, figure = (
        f"p99 ≤ {MOST_MS} ms, ≤ {MOST_SCREENS} screens",
        f"{p99 * 1000:.1f} ms, {screens:.1f} screens",
    )
    yield Row(
        "A frame while ten fingers paint", target, figure, p99 * 1000 <= MOST_MS and screens <= MOST_SCREENS
    )
    yield Row("Late textures meanwhile", "none", "; ".join(map(str, meter.late)) or "none", not meter.late)


def memory(folder):
    with closing(Harness(SIZE, state_dir=folder)) as harness:
        ScriptedPlayers(harness).open_tile("workshop")
        screen, used = harness.screen, []

        def draw_the_sheet():
            screen.paint(screen.showing._replace(backdrop=None, sprites=()))
            screen.renderer.present()

        for minutes in (FIRST_MINUTES, LAST_MINUTES - FIRST_MINUTES):
            paint(harness, 60 * minutes, look=draw_the_sheet)
            harness.wait(3)
            used.append(in_use_mib())
        moon = harness.kiosk.lobby.own_moons.draft(SHARED)
        growth, unlike = used[1] - used[0], share_unlike(harness, moon)
    what = f"Growth in use, from minute {FIRST_MINUTES} to {LAST_MINUTES}"
    yield Row(
        what, f"≤ {MOST_GROWTH_MIB} MiB", f"{growth:.1f} MiB, from {used[0]:.1f}", growth <= MOST_GROWTH_MIB
    )
    figure = f"{len(moon.strokes)} strokes, {moon.point_count:,} points"
    yield Row("The stored moon then", f"≤ {MOST_STROKES}, ≤ {MOST_POINTS:,}", figure, moon.well_formed())
    yield Row(
        "Its pixels that differ from the screen's",
        f"≤ {MOST_UNLIKE:.0%}",
        f"{unlike:.1%}",
        unlike <= MOST_UNLIKE,
    )


def measure():
    yield from frames()
    with tempfile.TemporaryDirectory() as folder:
        yield from memory(Path(folder))
