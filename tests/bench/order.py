"""Who was first, through the real drivers, while the loop looks only every 100 ms."""

import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from moontable.app.controls import Controls
from moontable.hal.gpio import MockButtons, mock_factory, open_panel
from moontable.hal.screen.headless import HeadlessScreen
from moontable.hal.system.clock import FakeClock
from moontable.inputs.events import Press
from moontable.settings import Settings
from tests.bench.common import Row
from tests.hal.fake_evdev import FakeKernel

RACES = 10_000
STALL = 0.1
FRAME = 1 / 60
CLOSEST = 0.001
REPORTS = (CLOSEST, 0.008, 0.01)  # how often encoders report


class RaceHarness:
    def __init__(self, folder):
        self.rng, self.clock, self.settings, factory = Random(1), FakeClock(), Settings(), mock_factory()
        kernel = FakeKernel(folder, self.clock.now)
        self.encoder = kernel.encoder()
        self.controls = Controls(kernel.inputs(), HeadlessScreen((800, 480)), self.settings, Random(2))
        self.panel = open_panel(self.settings, self.controls.hear, now=self.clock.now, factory=factory)
        self.pins = MockButtons(factory, self.settings)

    def slap(self, seat, at):
        """Its edges: up to 5 ms of bounce, then a firm press."""
        bounces = sorted(self.rng.uniform(0, 0.005) for _ in range(2 * self.rng.randint(0, 4)))
        times = [at, *(at + bounce for bounce in bounces), at + self.rng.uniform(0.12, 0.2)]
        return [(time, seat, index % 2 == 0) for index, time in enumerate(times)]

    def usb(self, seat, closed):
        self.encoder.button(seat + 1, closed)

    def race(self, edges, throw):
        """The seats, in the order that the table gives them."""
        start, first_look = self.clock.now(), self.rng.uniform(0, STALL)
        looks = [(first_look + STALL * look, None, None) for look in range(6)]
        order = []
        for time, seat, closed in sorted(edges + looks, key=lambda event: event[0]):
            self.clock.advance(start + time - self.clock.now())
            if seat is None:
                self.controls.gather(self.clock.now())
                found = self.controls.buttons.take(self.clock.now())
                self.controls.all.take(self.clock.now())
                order += [event.seat for event in found if isinstance(event, Press)]
            else:
                throw(seat, closed)
        return order

    def polled(self, edges, period):
        """The winner according to a loop that reads the levels once a frame, seat by seat."""
        look = self.rng.uniform(0, period)
        while True:
            levels = {seat: closed for time, seat, closed in sorted(edges) if time <= look}
            if any(levels.values()):
                return min(seat for seat, closed in levels.items() if closed)
            look += period


def measure():
    with tempfile.TemporaryDirectory() as folder:
        races = RaceHarness(Path(folder))
        yield from on_pins(races)
        yield from on_usb(races)


def in_order(what, races):
    """`races` has how far apart each pair was, and whether it came out right."""
    closest = [right for apart, right in races if apart == CLOSEST]
    total = sum(right for _, right in races)
    figure = f"{total:,}; {sum(closest):,} of the {len(closest):,} that are {CLOSEST * 1000:g} ms apart"
    return Row(what, f"all {RACES:,}", figure, total == RACES)


def on_usb(races):
    results = []
    for race in range(RACES):
        seats, apart = races.rng.sample(range(6), 2), REPORTS[race % len(REPORTS)]
        edges = [
            (0.01 + rank * apart + after, seat, after == 0)
            for rank, seat in enumerate(seats)
            for after in (0, 0.15)
        ]
        results.append((apart, races.race(edges, races.usb) == seats))
    yield in_order("Pairs in order on USB, with those stalls", results)


def on_pins(races):
    results, polled = [], Counter()
    for race in range(RACES):
        first, second = races.rng.sample(range(6), 2)
        apart = CLOSEST if race % 2 else races.rng.uniform(CLOSEST, 0.02)
        edges = races.slap(first, 0.01) + races.slap(second, 0.01 + apart)
        results.append((apart, races.race(edges, races.pins.set) == [first, second]))
        polled.update(period for period in (STALL, FRAME) if races.polled(edges, period) == first)
    yield in_order("Pairs in order on pins, with 100 ms stalls", results)
    figure = f"{polled[STALL]:,}, or {polled[FRAME]:,} at a steady 60 Hz"
    yield Row("The same, polling once a frame", "", figure)

    wins = Counter()
    for _ in range(RACES):
        order = races.race([edge for seat in range(6) for edge in races.slap(seat, 0.01)], races.pins.set)
        assert sorted(order) == list(range(6)), f"a tie came out as {order}"
        wins[order[0]] += 1
    worst = max(abs(wins[seat] / RACES - 1 / 6) for seat in range(6)) * 100
    what = f"Each seat's share of {RACES:,} six-way ties"
    yield Row(what, "within 2 points", f"{worst:.1f} points", worst <= 2)
