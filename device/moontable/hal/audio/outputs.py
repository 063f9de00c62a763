"""The outputs that there are, how each is opened, and the order in which to try them."""

import os
import re
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from moontable.hal.system.board import is_pi
from moontable.hal.system.kernel_files import CONNECTORS, read_bytes, read_text
from moontable.hal.system.root_protocol import STATUS
from moontable.settings.schema.sections import AMPLIFIER

PROC_ASOUND = Path("/proc/asound")
DEVICE_NODES = Path("/dev/snd")
ALSA_CONFIGS = (Path("/etc/asound.conf"), Path(os.environ.get("HOME", "/"), ".asoundrc"))

_CARD = re.compile(r"^ ?(\d+) \[(\S+) *\]: (.*?) - (.*)$", re.M)
_PLAYBACK = re.compile(r"^(\d+)-(\d+): .*? : (.*?) : playback", re.M)
_EDID_BLOCK, _CTA_EXTENSION, _BASIC_AUDIO = 128, 0x02, 0x40


class OutputKind(Enum):
    DEFAULT = auto()  # whatever the system chooses
    USB = auto()
    BOARD = auto()  # the amplifier, or any other device that was added
    HDMI = auto()  # to a screen that says that it takes sound
    JACK = auto()  # which can't tell whether anything is in it
    MUTE_HDMI = auto()  # to a screen that doesn't, or to none


class Output(NamedTuple):
    """Somewhere that sound can go."""

    name: str  # as SDL lists it, and as `[sound] device` holds it
    kind: OutputKind
    pcm: str | None = None  # ALSA's name for it. With none, it belongs to a sound server
    card_id: str | None = None  # ALSA's name for its sound device
    node: int = 0  # differs once the device has been unplugged and put back

    @property
    def is_amplifier(self) -> bool:
        return "max98357a" in self.name.casefold()

    @property
    def choice(self) -> str:
        """What the corner offers for `[sound] device`."""
        return AMPLIFIER if self.is_amplifier else self.name


DEFAULT = Output("default", OutputKind.DEFAULT)
_ADDED = (OutputKind.USB, OutputKind.BOARD)
# The Pi's own, from the likeliest to be heard.
_SOCKETS = (OutputKind.HDMI, OutputKind.JACK, OutputKind.MUTE_HDMI)


def alsa_outputs() -> list[Output]:
    """From the kernel's lists, because SDL's gives no way to open HDMI, and takes a while to make."""
    cards = {int(number): rest for number, *rest in _CARD.findall(read_text(PROC_ASOUND / "cards"))}
    outputs, seen = [], Counter[str]()
    for number, device, stream in _PLAYBACK.findall(read_text(PROC_ASOUND / "pcm")):
        if int(number) not in cards:  # it came or went between the two readings
            continue
        card, driver, title = cards[int(number)]
        seen[name := f"{title}, {stream}"] += 1
        # `plughw` fits our samples to the device, and adds no buffer as `default` does. But a Pi's HDMI
        # takes only IEC958 frames, which its `sysdefault` makes.
        pcm = f"sysdefault:CARD={card}" if driver == "vc4-hdmi" else f"plughw:CARD={card},DEV={int(device)}"
        node = _inode(DEVICE_NODES / f"pcmC{int(number)}D{int(device)}p")
        unique = name if seen[name] == 1 else f"{name} ({seen[name]})"
        outputs.append(Output(unique, _kind(driver, title), pcm, card, node))
    return outputs


def default_is_chosen() -> bool:
    """Whether somebody has set the system's default output. On a bare Pi it is merely the first device."""
    return any(map(read_bytes, ALSA_CONFIGS)) or "AUDIODEV" in os.environ or not is_pi()


def matching(wanted: str | None, outputs: Sequence[Output]) -> list[Output]:
    if not wanted:
        return []
    amplifiers = [output for output in outputs if output.is_amplifier and wanted.casefold() == AMPLIFIER]
    return amplifiers or [output for output in outputs if wanted.casefold() in output.name.casefold()]


def preferences(wanted: str | None, outputs: Sequence[Output], trust_default: bool) -> list[Output]:
    """The outputs to try, in order. A device was added to be heard, so it comes before a socket."""
    added = [output for output in outputs if output.kind in _ADDED]
    sockets = [output for kind in _SOCKETS for output in outputs if output.kind is kind]
    if STATUS.exists():
        order = sorted(outputs, key=_place_on_the_sd_card_image) or [DEFAULT]
    elif not trust_default:
        order = [*added, *sockets] or [DEFAULT]
    else:
        order = [*added, DEFAULT, *sockets] if sockets else [DEFAULT, *added]
    return list(dict.fromkeys([*matching(wanted, [*added, *sockets]), *order]))


def last_plugged() -> int:
    """Changes whenever Linux gains or loses a sound device."""
    try:
        return DEVICE_NODES.stat().st_mtime_ns
    except OSError:
        return 0


def _place_on_the_sd_card_image(output: Output) -> tuple[int, bool]:
    """There the amplifier is listed whether or not one is fitted, so a screen that takes sound beats it."""
    kind = OutputKind.HDMI if output.is_amplifier else output.kind
    return (*_ADDED, *_SOCKETS).index(kind), output.is_amplifier


def _kind(driver: str, title: str) -> OutputKind:
    if driver == "vc4-hdmi":
        return (
            OutputKind.HDMI if _screen_takes_sound(2 if title.endswith("-1") else 1) else OutputKind.MUTE_HDMI
        )
    if title.startswith("bcm2835"):
        return OutputKind.JACK
    return OutputKind.USB if driver == "USB-Audio" else OutputKind.BOARD


def _screen_takes_sound(port: int) -> bool:
    """By its EDID, which is empty while nothing is connected."""
    edid = b"".join(map(read_bytes, CONNECTORS.glob(f"card*-HDMI-A-{port}/edid")))
    extensions = range(_EDID_BLOCK, len(edid) - 3, _EDID_BLOCK)
    return any(edid[start] == _CTA_EXTENSION and edid[start + 3] & _BASIC_AUDIO for start in extensions)


def _inode(path: Path) -> int:
    try:
        return path.stat().st_ino
    except OSError:
        return 0
