"""Which of a device's controls are turned up, and how far. The virtual machine tries it on real drivers."""

from types import SimpleNamespace

import pytest

from moontable.hal.audio import alsa


class OneControl:
    """libasound, for a device with one mono control of 100 steps, muted at step 40."""

    def __init__(self, name, decibels):
        self.name, self.decibels, self.level, self.on = name, decibels, 40, 0

    def __getattr__(self, function):
        def give(*pairs, channel=0):
            for pointer, value in pairs:
                pointer._obj.value = value
            return -22 if channel else 0

        def put(name):
            return lambda _, channel, value: setattr(self, name, getattr(value, "value", value))

        low, high = self.decibels or (0, 0)
        calls = SimpleNamespace(
            first_elem=lambda _: 1,
            elem_next=lambda _: None,
            get_name=lambda _: self.name.encode(),
            has_playback_volume=lambda _: 1,
            get_playback_volume_range=lambda _, lowest, highest: give((lowest, 0), (highest, 100)),
            get_playback_dB_range=lambda _, lowest, highest: give(
                (lowest, low * 100), (highest, high * 100), channel=not self.decibels
            ),
            ask_playback_dB_vol=lambda _, db, way, level: give((level, 100 * -low // (high - low))),
            get_playback_volume=lambda _, channel, level: give((level, self.level), channel=channel),
            get_playback_switch=lambda _, channel, on: give((on, self.on), channel=channel),
            set_playback_volume=put("level"),
            set_playback_switch=put("on"),
        )
        return getattr(calls, function.removeprefix("snd_mixer_").removeprefix("selem_"), lambda *_: 0)


@pytest.mark.parametrize(
    ("name", "decibels", "raised"),
    [
        ("PCM", (-50, 0), (100, 1)),
        ("Headphone", (-46, 4), (92, 1)),
        ("Speaker", (0, 1), (100, 1)),  # some USB speakers count up from 0
        ("Audio Output Volume Control", None, (100, 1)),
        ("Line Out", (-10, 40), (40, 1)),  # already above 0 dB
        ("Mic", (-50, 0), (40, 0)),
        ("Line", (-50, 0), (40, 0)),
        ("Sidetone", (-50, 0), (40, 0)),
    ],
)
def test_a_playback_control_goes_up_to_0_db_and_back_and_no_input_is_touched(
    monkeypatch, name, decibels, raised
):
    device = OneControl(name, decibels)
    monkeypatch.setattr(alsa, "_library", lambda: device)
    boost = alsa.Boost("Card")
    assert (device.level, device.on) == raised
    boost.close()
    assert (device.level, device.on) == (40, 0)
