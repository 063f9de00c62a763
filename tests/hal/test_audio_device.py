import os
import subprocess
import sys
import threading

import numpy as np
import pytest
from pygame.mixer import Sound

from moontable import ASSETS
from moontable.hal.audio import device as driver
from moontable.hal.audio import outputs, sdl
from moontable.hal.audio.device import NO_DEVICE, SoundDevice


@pytest.fixture
def device(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(outputs, "DEVICE_NODES", tmp_path / "snd")
    devices = []
    yield lambda wanted=None: devices.append(SoundDevice(wanted)) or devices[-1]
    devices[-1].close()


def test_part_of_a_name_in_any_case_opens_that_output(device):
    named = device("AUDIO outPUT")
    named.open()
    assert (named.is_open, named.faults) == (True, ())


@pytest.mark.skipif(sys.platform != "linux", reason="needs libsndfile")
def test_our_own_files_are_decoded_while_the_audio_thread_has_its_lock_and_come_out_the_same(device):
    """SDL_mixer's own decoding holds that lock throughout, so nothing is played meanwhile."""
    (opened := device()).open()
    path, decoded = ASSETS / "voice/en/join.ogg", []
    decoding = threading.Thread(target=lambda: decoded.append(opened.decode(path)))
    sdl.function("SDL_LockAudioDevice", None)(2)  # SDL numbers devices from 2
    decoding.start()
    decoding.join(10)
    finished = bool(decoded)
    sdl.function("SDL_UnlockAudioDevice", None)(2)
    assert finished
    ours, theirs = (np.frombuffer(sound.get_raw(), np.int16) / 2**15 for sound in (*decoded, Sound(path)))
    assert ours.size == pytest.approx(theirs.size, rel=0.02)
    assert ours.std() == pytest.approx(theirs.std(), rel=0.02)


def test_an_unknown_name_is_a_fault_that_lists_the_outputs_and_plays_on(device):
    named = device("trumpet")
    named.open()
    [fault] = named.faults
    assert named.is_open
    assert '"trumpet"' in fault.text()
    assert "System audio output device" in fault.text()


def test_a_missing_device_is_logged_once_and_tried_again_rarely(device, monkeypatch, caplog):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    missing = device()
    missing.open()
    missing.open()
    assert (missing.is_open, missing.faults, caplog.messages) == (False, (NO_DEVICE,), [NO_DEVICE.text()])
    assert not missing.worth_reopening()
    monkeypatch.setattr(driver, "RETRY_SECONDS", 0)
    assert missing.worth_reopening()


def test_a_working_device_is_reopened_only_when_something_is_plugged_in_or_out(device, monkeypatch):
    monkeypatch.setattr(driver, "RETRY_SECONDS", 0)
    working = device()
    working.open()
    assert not working.worth_reopening()
    outputs.DEVICE_NODES.mkdir()
    assert working.worth_reopening()


@pytest.mark.skipif(sys.platform != "linux", reason="needs ALSA")
def test_alsa_with_no_device_prints_only_our_line(tmp_path):
    (tmp_path / "alsa.conf").touch()
    alsa = {"SDL_AUDIODRIVER": "alsa", "ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf")}
    script = "from moontable.hal.audio.device import *; outputs.alsa_outputs = list; SoundDevice(None).open()"
    command = [sys.executable, "-W", "ignore", "-c", script]
    done = subprocess.run(command, env=os.environ | alsa, capture_output=True, text=True, check=True)
    assert done.stderr.splitlines() == [NO_DEVICE.text()]
