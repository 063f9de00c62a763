"""The channels, and gains that keep their sum under the volume even if every peak coincides."""

import time
from typing import NamedTuple

from pygame.mixer import Channel, Sound

VOICE, MUSIC = 0, 1
EFFECTS = range(2, 8)  # the rest of pygame's eight channels

VOICE_SHARE = 0.5  # of the ceiling. All other sounds divide the remainder, so mashing never drowns the voice
EFFECT_PEAK = 0.5  # of full scale: no file in assets/sounds goes higher
FREE_EFFECTS = 2  # so many sound together at their full level


class Clip(NamedTuple):
    """A decoded sound, ready for a channel."""

    sound: Sound
    boost: float = 1  # for a quiet recording; never enough to take it past full scale


class Mix:
    """For one thread, and only while the card is open."""

    def __init__(self) -> None:
        self._ceiling = 0.0
        self._boost = 1.0
        self._ends = dict.fromkeys(EFFECTS, 0.0)
        # Kept until they are over: pygame releases a sound twice if it is stopped with no other owner.
        self._sounds: dict[int, Sound] = {}

    def limit(self, volume: int) -> None:
        """Set the ceiling, and let go of the sounds that have ended."""
        self._ceiling = volume / 100
        self._sounds = {number: sound for number, sound in self._sounds.items() if Channel(number).get_busy()}
        self._balance()

    def effect(self, sound: Sound) -> None:
        """With every channel busy, cut the sound nearest its end, which has all but died away."""
        channel = min(EFFECTS, key=lambda number: (number in self._sounds, self._ends[number]))
        self._ends[channel] = time.monotonic() + sound.get_length()
        self.start(channel, Clip(sound))

    def start(self, channel: int, clip: Clip) -> None:
        self.stop(channel)
        self._sounds[channel] = clip.sound
        if channel == VOICE:
            self._boost = clip.boost
        self._balance()  # make room first, or one buffer could go out too loud
        Channel(channel).play(clip.sound)

    def stop(self, channel: int) -> None:
        Channel(channel).stop()
        self._sounds.pop(channel, None)

    def _balance(self) -> None:
        if VOICE in self._sounds:
            self._sounds[VOICE].set_volume(min(1, self._ceiling * VOICE_SHARE * self._boost))
        others = [sound for number, sound in self._sounds.items() if number != VOICE]
        share = (1 - VOICE_SHARE) / max(len(others), FREE_EFFECTS)
        for sound in others:
            sound.set_volume(self._ceiling * share / EFFECT_PEAK)
