"""A Pi's sound devices, as the kernel lists them, opened through SDL's ALSA driver and the real libasound."""

import sys
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from moontable.hal.audio import alsa, outputs
from moontable.hal.audio import device as sound_device
from moontable.hal.audio.device import NO_DEVICE, SoundDevice

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs ALSA")

# By id: the driver, the card's name and its stream's.
CARDS = {
    "Headphones": ("bcm2835_headpho", "bcm2835 Headphones", "bcm2835 Headphones"),
    "vc4hdmi0": ("vc4-hdmi", "vc4-hdmi-0", "MAI PCM i2s-hifi-0"),
    "vc4hdmi1": ("vc4-hdmi", "vc4-hdmi-1", "MAI PCM i2s-hifi-0"),
    "UACDemoV10": ("USB-Audio", "UACDemoV1.0", "USB Audio"),
    "UACDemoV10_1": ("USB-Audio", "UACDemoV1.0", "USB Audio"),
    "MAX98357A": ("simple-card", "MAX98357A", "bcm2835-i2s-HiFi HiFi-0"),
    "DAC": ("simple-card", "Some DAC", "DAC HiFi-0"),
}
JACK, HDMI_0, HDMI_1, USB, SECOND_USB, AMPLIFIER, DAC = CARDS
PI_4 = (JACK, HDMI_0, HDMI_1)
WITH_SOUND, WITHOUT = (bytes(128) + bytes([2, 3, 4, flags]) + bytes(124) for flags in (0xF0, 0xB0))


class Pi:
    """Each card is a name in ALSA's configuration for its null device."""

    def __init__(self, folder, monkeypatch):
        self.folder, self._monkeypatch, self._edits, self.device = folder, monkeypatch, 0, None

    def plug(self, *cards, screens=(), broken=()):
        rows = [(number, card, *CARDS[card]) for number, card in enumerate(cards)]
        (self.folder / "cards").write_text(
            "".join(
                f"{n:2} [{card:15}]: {driver} - {name}\n{'':22}{name}\n" for n, card, driver, name, _ in rows
            )
        )
        streams = [f"{row[0]:02}-00: {row[4]} : {row[4]} : playback 1\n" for row in rows]
        (self.folder / "pcm").write_text("".join(streams) + "00-01: Mic : Mic : capture 1\n")
        for port, edid in enumerate((*screens, b"", b"")[:2], 1):
            (connector := self.folder / f"card1-HDMI-A-{port}").mkdir(exist_ok=True)
            (connector / "edid").write_bytes(edid)
        lines = [
            f"pcm.{way} {{ @args [CARD DEV] @args.CARD.type string @args.DEV {{ type integer default 0 }} "
            f'type empty slave.pcm {{ @func concat strings ["{way}_" $CARD] }} }}'
            for way in ("plughw", "sysdefault")
        ]
        for card in {*cards, "default"} - set(broken):
            # As on a Pi, HDMI opens in only one way.
            name = card if card == "default" else f"{'sysdefault' if 'hdmi' in card else 'plughw'}_{card}"
            lines.append(f"pcm.{name} {{ type null }}")
        self._edits += 1  # ALSA reads a file again only if its time differs by a second
        (config := self.folder / f"alsa-{self._edits}.conf").write_text("\n".join(lines))
        self._monkeypatch.setenv("ALSA_CONFIG_PATH", str(config))

    def open(self, wanted=None, **options):
        self.device = SoundDevice(wanted, **options)
        self.device.open()
        return self.playing

    def look_again(self):
        """True if the device was reopened."""
        if worth := self.device.worth_reopening():
            self.device.open()
        return worth

    @property
    def playing(self):
        return self.device._output and (self.device._output.card_id or "default")

    @property
    def faults(self):
        return [fault.text() for fault in self.device.faults]


@pytest.fixture
def pi(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    monkeypatch.delenv("AUDIODEV", raising=False)
    for name in ("PROC_ASOUND", "DEVICE_NODES", "CONNECTORS"):
        monkeypatch.setattr(outputs, name, tmp_path)
    monkeypatch.setattr(outputs, "ALSA_CONFIGS", [tmp_path / "asound.conf"])
    monkeypatch.setattr(outputs, "STATUS", tmp_path / "status.json")
    monkeypatch.setattr(outputs, "is_pi", lambda: True)
    monkeypatch.setattr(sound_device, "RETRY_SECONDS", 0)
    pi = Pi(tmp_path, monkeypatch)
    yield pi
    pi.device.close()


@pytest.mark.parametrize(
    ("wanted", "cards", "screens", "chosen", "pops"),
    [
        (None, PI_4, [WITH_SOUND], HDMI_0, False),
        (None, PI_4, [b"", WITH_SOUND], HDMI_1, False),
        (None, PI_4, [WITHOUT], JACK, True),
        (None, (*PI_4, USB), [WITH_SOUND], USB, False),
        (None, (*PI_4, AMPLIFIER), [WITH_SOUND], AMPLIFIER, True),
        ("HDMI", (*PI_4, USB), [b"", WITH_SOUND], HDMI_1, False),
        ("Amplifier", (*PI_4, USB, AMPLIFIER), [WITH_SOUND], AMPLIFIER, True),
        ("max98357a", (*PI_4, USB, AMPLIFIER), [WITH_SOUND], AMPLIFIER, True),
        ("headphones", (*PI_4, USB), [WITH_SOUND], JACK, True),
        # As SDL lists them, and so as the parents' corner has stored them.
        ("vc4-hdmi-0, MAI PCM i2s-hifi-0", (*PI_4, USB), [WITH_SOUND], HDMI_0, False),
        ("UACDemoV1.0, USB Audio (2)", (USB, SECOND_USB), [], SECOND_USB, False),
    ],
)
def test_the_output_that_will_be_heard_opens_at_48_khz(pi, wanted, cards, screens, chosen, pops):
    pi.plug(*cards, screens=screens)
    assert (pi.open(wanted), pi.faults, pi.device.pops) == (chosen, [], pops)
    assert pygame.mixer.get_init()[0] == 48_000


def test_a_default_that_a_maker_has_set_up_keeps_its_place_and_its_own_volume(pi):
    pi.plug(AMPLIFIER)
    (pi.folder / "asound.conf").write_text("pcm.!default softvol")
    assert (pi.open(), pi.device.pops) == ("default", True)


def test_a_preferred_output_that_fails_is_named_and_tried_again_without_disturbing_the_other(pi, caplog):
    pi.plug(*PI_4, USB, screens=[WITH_SOUND], broken=[USB])
    assert pi.open() == HDMI_0
    assert not pi.look_again()
    assert pi.faults == caplog.messages
    assert '"UACDemoV1.0, USB Audio" does not answer, so another plays' in pi.faults[0]
    pi.plug(*PI_4, USB, screens=[WITH_SOUND])
    pygame.mixer.Sound(buffer=bytes(512)).play(loops=-1)
    assert not pi.look_again()
    pygame.mixer.stop()
    assert pi.look_again()
    assert (pi.playing, pi.faults) == (USB, [])


def test_an_output_that_goes_on_failing_is_asked_less_and_less_often(pi, monkeypatch):
    clock, asked = SimpleNamespace(monotonic=lambda: now), []
    monkeypatch.setattr(sound_device, "time", clock)
    monkeypatch.setattr(sound_device, "RETRY_SECONDS", 60)
    monkeypatch.setattr(alsa, "refuses", lambda _: asked.append(now) or True)
    pi.plug(USB, AMPLIFIER, broken=[USB])
    for now in range(0, 200, 3):
        pi.look_again() if now else pi.open()
    assert asked == [3, 9, 18, 36, 69, 129, 189]


def test_only_a_device_that_changes_the_choice_interrupts_the_sound(pi):
    pi.plug(AMPLIFIER)
    pi.open()
    pi.plug(AMPLIFIER, USB)
    assert not pi.look_again()
    assert pi.device.outputs[1] == "UACDemoV1.0, USB Audio"
    pi.plug(USB)
    assert (pi.look_again(), pi.playing) == (True, USB)
    (pi.folder / "pcmC0D0p").touch()  # out and in again between two looks
    assert pi.look_again()


def test_the_sound_follows_the_screen_to_the_other_port(pi):
    pi.plug(HDMI_0, HDMI_1, screens=[WITH_SOUND])
    pi.open()
    pi.plug(HDMI_0, HDMI_1, screens=[b"", WITH_SOUND])
    assert (pi.look_again(), pi.playing) == (True, HDMI_1)


@pytest.mark.parametrize(("screen", "fault"), [(WITH_SOUND, "does not answer"), (WITHOUT, NO_DEVICE.text())])
def test_a_screen_that_is_slow_to_wake_is_a_fault_only_after_a_while(pi, monkeypatch, screen, fault):
    pi.plug(HDMI_0, screens=[screen])
    pi.open()
    pi.plug(HDMI_0, screens=[screen], broken=[HDMI_0])
    pi.device.wake()
    pi.device.open()
    assert (pi.playing, pi.faults) == (None, [])
    monkeypatch.setattr(sound_device, "SCREEN_WAKING_SECONDS", 0)
    pi.device.wake()
    assert pi.look_again()
    assert fault in pi.faults[0]


def test_sdl_starts_its_audio_thread_and_not_the_one_that_polls(pi):
    pi.plug(USB)
    before = set(Path("/proc/self/task").iterdir())
    pi.open()
    assert len(set(Path("/proc/self/task").iterdir()) - before) == 1


@pytest.mark.parametrize(("options", "raised"), [({}, []), ({"boost": True}, [USB, "put back"])])
def test_a_devices_own_volume_is_touched_only_on_a_parents_word(pi, monkeypatch, options, raised):
    calls = []
    monkeypatch.setattr(alsa.Boost, "__init__", lambda _, card: calls.append(card))
    monkeypatch.setattr(alsa.Boost, "close", lambda _: calls.append("put back"))
    pi.plug(*PI_4, USB)
    pi.open(**options)
    pi.device.close()
    assert calls == raised


def test_a_device_whose_controls_are_out_of_reach_still_plays(pi, caplog):
    pi.plug(USB)
    assert (pi.open(boost=True), pi.faults) == (USB, [])
    assert caplog.messages == [f"Cannot reach the volume controls of the sound device {USB}"]


def test_on_the_sd_card_image_an_amplifier_that_may_not_be_there_follows_a_screen_with_sound(pi):
    outputs.STATUS.touch()
    pi.plug(AMPLIFIER, *PI_4, DAC, USB, screens=[WITHOUT, WITH_SOUND])
    order = outputs.preferences(None, outputs.alsa_outputs(), trust_default=False)
    assert [output.card_id for output in order] == [USB, DAC, HDMI_1, AMPLIFIER, JACK, HDMI_0]
    assert (pi.open("amplifier"), pi.faults, pi.device.outputs[0]) == (AMPLIFIER, [], "amplifier")
