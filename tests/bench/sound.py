"""A slap to its note, and underruns: the real loop, pin driver, mixer and libasound, in real time."""

import math
import struct
import sys
import tempfile
import threading
import time
from collections import defaultdict
from contextlib import closing
from itertools import count, cycle
from pathlib import Path

from moontable import ASSETS
from moontable.app.real_devices import drives_its_own_screen
from moontable.games.registry import PROMPTS
from moontable.hal.audio import outputs, sdl
from moontable.hal.audio.device import BUFFER_FRAMES, SAMPLE_RATE, SoundDevice
from moontable.hal.audio.speaker import MixerSpeaker
from moontable.voice.recordings.library import Recordings
from tests.bench.common import SIZE, Row
from tests.bench.devices import open_bench_screen
from tests.bench.rally import LOST_SECONDS, OnAChip, Rally, Refreshing, delay_row

TARGET_MS = 25
SLAPS = 140
STALL_SECONDS = 0.03
# A note is known among other sounds by these first samples, at 24 kHz. No shipped sound goes above 11.
MARK = struct.Struct("16h")
MARK_WEIGHTS = [(-1) ** index * math.comb(15, index) / 2**15 for index in range(16)]
MARK_HEARD = 100


class MarkingCard(SoundDevice):
    def decode(self, file, start=0):
        sound = super().decode(file, start)
        if sound and isinstance(file, Path) and file.name.startswith("seat-"):
            MARK.pack_into(sound, 0, *[12_000, -12_000] * 8)
        return sound


class WatchedSpeaker(MixerSpeaker):
    def __init__(self, cache):
        super().__init__(MarkingCard(None), Recordings(None, PROMPTS), cache, held=False)
        self.asked = defaultdict(list)

    def play(self, sound):
        self.asked[sound].append(time.monotonic())
        super().play(sound)


def begins_a_note(samples):
    """The mixer starts sounds only at the start of a period."""
    return sum(map(math.prod, zip(MARK.unpack_from(samples), MARK_WEIGHTS, strict=True))) > MARK_HEARD


def stall_the_mixer():
    """A check for underruns is worth nothing unless it notices this one."""
    for call in ("SDL_LockAudioDevice", "SDL_UnlockAudioDevice"):
        time.sleep(STALL_SECONDS)
        sdl.function(call, None)(2)  # SDL numbers devices from 2
    time.sleep(STALL_SECONDS)


def first_after(moment, moments):
    return next((other for other in moments if other > moment), math.inf)


def figures(what, limit_ms, slaps, asked, periods, ended):
    notes = [period.played_at for period in periods if begins_a_note(period.samples)]
    # By way of the request, so that a slap can't be credited with another's note.
    delays = [first_after(first_after(at, asked[f"seat-{seat + 1}"]), notes) - at for at, seat in slaps]
    yield delay_row(what, [delay if delay < LOST_SECONDS else math.inf for delay in delays], limit_ms)
    during = [period for period in periods if slaps[0][0] <= period.played_at < ended]
    underruns = sum(period.underrun for period in during)
    sounding = sum(any(period.samples) for period in during) / len(during)
    noticed = any(period.underrun for period in periods if period.played_at >= ended)
    assert noticed, "a stall on purpose was not noticed"
    yield Row(
        "Underruns meanwhile",
        "none",
        f"{underruns} in {len(during):,} periods, {sounding:.0%} of them sounding",
        underruns == 0,
    )


def keep_busy(speaker, done):
    """Besides the game's own sounds: more effects than there are channels, and prompts and tunes to load."""
    prompts = cycle(sorted(path.stem for path in (ASSETS / "voice/en").glob("*.ogg")))
    for beat in count():
        speaker.play(("cheer", "star", "fit")[beat % 3])
        if beat % 4 == 0:
            speaker.say(next(prompts))
        if beat % 40 == 0:
            speaker.play("music/ball")
        if done.wait(0.25):
            return


def play(what, screen, limit_ms=None):
    from tests.bench.paced_card import PacedCard

    with tempfile.TemporaryDirectory() as name:
        folder, done = Path(name), threading.Event()
        card, speaker = PacedCard(folder, BUFFER_FRAMES / SAMPLE_RATE), WatchedSpeaker(folder)
        rally = Rally(screen, lambda _: speaker, folder)
        with closing(rally.kiosk):
            threading.Thread(target=keep_busy, args=(speaker, done), daemon=True).start()
            rally.play(SLAPS)
            done.set()
            ended = time.monotonic()
            stall_the_mixer()
    return figures(what, limit_ms, rally.slaps, speaker.asked, card.periods(), ended)


def measure():
    if sys.platform != "linux":
        yield Row("A slap to its note", "", "not measured: it needs ALSA", met=False)
        return
    outputs.alsa_outputs = list  # not this computer's own cards
    with tempfile.TemporaryDirectory() as cache, closing(open_bench_screen(SIZE, Path(cache))) as screen:
        if not drives_its_own_screen():
            yield from play("Slap to note, software renderer", screen)
            screen.painter.textures = OnAChip(screen.painter.textures)
            screen.renderer = Refreshing(screen.renderer)
        yield from play("Slap to note, chip and blocking screen", screen, TARGET_MS)
