"""Plays a family's story from the disk. SDL_mixer streams it on the audio thread, which no frame holds up."""

import logging
import math
import time

import pygame

from moontable.hal.audio import sdl
from moontable.hal.audio.mix import Mix
from moontable.voice.family_stories.playback import Playback, StoryEnd

log = logging.getLogger(__name__)

POLL_SECONDS = 0.5
PATIENCE_SECONDS = 8.0  # for a device to open: a screen may be waking, or a plug being changed


class StoryStream:
    """Brings the mixer's one stream towards the story that is wanted. For one thread at a time."""

    def __init__(self) -> None:
        self._playback: Playback | None = None
        self._mix: Mix | None = None  # that it is playing in
        self._heard_at = -math.inf

    def follow(self, mix: Mix | None, wanted: Playback | None) -> float:
        """There is no `mix` while the device is closed. Returns the seconds until there is more to do."""
        now = time.monotonic()
        if wanted is not self._playback:
            if mix:
                mix.stop_story()
            self._playback, self._mix, self._heard_at = wanted, None, now
        if wanted is None or wanted.outcome:
            return math.inf
        if mix:
            self._heard_at = now
            self._play(mix, wanted)
        elif now >= self._heard_at + PATIENCE_SECONDS:
            wanted.outcome = StoryEnd.NO_SPEAKER
        return POLL_SECONDS

    def _play(self, mix: Mix, playback: Playback) -> None:
        if mix is not self._mix:  # another device goes on from where the last one was
            self._mix = mix
            try:
                mix.start_story(playback.file, playback.position)
            except (pygame.error, OSError) as error:
                log.warning("Cannot play the story %s: %s", playback.file, error)
        if pygame.mixer.music.get_busy():
            playback.position = max(playback.position, sdl.stream_position())
        else:
            mix.stop_story()
            playback.outcome = StoryEnd.ENDED
