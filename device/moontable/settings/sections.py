"""The one table of settings: each has its type, its kind, its explanation for a parent, and its default."""

import datetime
from dataclasses import dataclass
from typing import Annotated, Literal

from moontable.settings.kinds import GAMES, DeviceName, GameList, Language, OneOf, OrOff, Passcode, Switch
from moontable.settings.quantities import DiePins, GpioPin, Number, TimeOfDay
from moontable.settings.words import DEGREES, INCHES, MINUTES, PERCENT, SECONDS

_A_DAY = 24 * 60


@dataclass(frozen=True)
class TableSettings:
    language: Annotated[str, Language(), "The language that the table speaks. Its name will do too."] = "en"
    games: Annotated[tuple[str, ...], GameList(), "The games on the home screen, with commas between."] = (
        GAMES
    )
    outlines: Annotated[
        bool, Switch(), "Show the shape of face-down moon halves in every game, as wooden pieces would."
    ] = False
    level: Annotated[
        Literal["easy", "normal", "hard"],
        OneOf("easy", "normal", "hard"),
        "How the shapes lie: upright (easy), turned (normal), or turned and mirrored (hard).",
    ] = "easy"
    computer: Annotated[
        Literal["sleepy", "awake", "sharp"],
        OneOf("sleepy", "awake", "sharp"),
        "How well the computer's sandmen play.",
    ] = "awake"
    calm: Annotated[bool, Switch(), "Less motion on the screen."] = False
    pin: Annotated[
        str | None,
        Passcode(),
        "The PIN for the parents' corner. Forgotten the one that you chose on the table? Type reset here, "
        "and it is wiped. That works once: a PIN that you choose on the table afterwards holds. "
        "If it says reset here already, type a new PIN instead.",
    ] = None


@dataclass(frozen=True)
class SoundSettings:
    volume: Annotated[
        int, Number(0, 100, PERCENT, whole=True), "The loudest that the table gets. 0 is silent."
    ] = 60
    voice: Annotated[bool, Switch(), "A voice tells the children what to do."] = True
    device: Annotated[str, DeviceName(), "The speaker to use, if the table picks the wrong one."] = "auto"


@dataclass(frozen=True)
class ScreenSettings:
    rotate: Annotated[
        Literal["auto", 0, 90, 180, 270],
        OneOf("auto", 0, 90, 180, 270, suffixes=frozenset(DEGREES)),
        "Turn the picture by this many degrees.",
    ] = "auto"
    brightness: Annotated[int, Number(10, 100, PERCENT, whole=True), "How bright the screen is."] = 80
    inches: Annotated[float, Number(3, 100, INCHES), "The screen's size, from corner to corner."] = 15.6
    sleep_minutes: Annotated[
        float | None,
        OrOff(Number(0.1, _A_DAY, MINUTES)),
        "The screen goes dark when nobody has played for this many minutes. A touch wakes it.",
    ] = 5


@dataclass(frozen=True)
class TimeSettings:
    play_minutes: Annotated[
        float | None,
        OrOff(Number(1, _A_DAY, MINUTES)),
        "After this many minutes of play, the children finish their game and the table takes a rest.",
    ] = None
    rest_minutes: Annotated[float, Number(1, _A_DAY, MINUTES), "How many minutes that rest lasts."] = 30
    bedtime: Annotated[
        datetime.time | None,
        OrOff(TimeOfDay(evening=True)),
        "At this time the children finish their game and the table goes to bed. "
        "It works only while the table knows the time of day.",
    ] = None
    wake: Annotated[
        datetime.time, TimeOfDay(), "When the table gets up again. It must differ from bedtime."
    ] = datetime.time(7)


@dataclass(frozen=True)
class Memory:
    keep_one: Annotated[
        bool, Switch(), "After a match you keep one half, and the other goes back as a decoy."
    ] = False
    reshuffle: Annotated[bool, Switch(), "Shuffle the halves after every turn. Their shapes show."] = False


@dataclass(frozen=True)
class Journey:
    die: Annotated[Literal[3, 6], OneOf(3, 6), "The die's highest number. 3 makes a longer trip."] = 6


@dataclass(frozen=True)
class Rally:
    style: Annotated[
        Literal["buzz", "beam"],
        OneOf("buzz", "beam"),
        "With buzz, you slap your button and then touch the half. "
        "With beam, for short arms, you slap when a moonbeam lights it.",
    ] = "buzz"
    claim_seconds: Annotated[
        float, Number(0.5, 60, SECONDS), "How many seconds a child has to touch a half after slapping."
    ] = 3
    mist: Annotated[
        bool, Switch(), "Mist hides the shapes after a slap, so it doesn't pay to slap first and look later."
    ] = True
    head_start: Annotated[
        float, Number(0, 60, SECONDS), "While a little one is searching, other slaps wait this many seconds."
    ] = 3


@dataclass(frozen=True)
class Domino:
    hidden_hands: Annotated[
        bool, Switch(), "Cards lie face down, and children see their own while they hold their button."
    ] = False


@dataclass(frozen=True)
class SeatSettings:
    little: Annotated[
        bool, Switch(), "A little one sits here, who sees the shapes and gets a head start in the rally."
    ] = False
    button_pin: Annotated[
        int | None, OrOff(GpioPin(), "none"), "For the builder: the button's GPIO pin, by its BCM number."
    ] = None
    lamp_pin: Annotated[
        int | None, OrOff(GpioPin(), "none"), "For the builder: the lamp's GPIO pin, by its BCM number."
    ] = None
    usb_button: Annotated[
        int | None,
        OrOff(Number(1, 128, whole=True), "none"),
        "For the builder: this seat's button on a USB arcade encoder.",
    ] = None


@dataclass(frozen=True)
class HardwareSettings:
    gpio: Annotated[
        Literal["auto", "lgpio", "rpigpio", "off"],
        OneOf("auto", "lgpio", "rpigpio", "off"),
        "For the builder: the library that drives the pins. With off, no pin is touched.",
    ] = "auto"
    die_pins: Annotated[
        tuple[int, int, int, int] | None,
        OrOff(DiePins(), "none"),
        "For the builder: the LED die's pins, in the order centre, diagonal A, diagonal B, middle pair.",
    ] = (12, 13, 16, 26)


@dataclass(frozen=True)
class Settings:
    """Every setting at one moment. `Settings()` has the defaults."""

    table: TableSettings = TableSettings()
    sound: SoundSettings = SoundSettings()
    screen: ScreenSettings = ScreenSettings()
    time: TimeSettings = TimeSettings()
    memory: Memory = Memory()
    journey: Journey = Journey()
    rally: Rally = Rally()
    domino: Domino = Domino()
    seats: tuple[SeatSettings, ...] = (
        SeatSettings(button_pin=5, lamp_pin=17, usb_button=1),
        SeatSettings(button_pin=6, lamp_pin=27, usb_button=2),
        SeatSettings(button_pin=7, lamp_pin=22, usb_button=3),
        SeatSettings(button_pin=8, lamp_pin=23, usb_button=4),
        SeatSettings(button_pin=9, lamp_pin=24, usb_button=5),
        SeatSettings(button_pin=10, lamp_pin=25, usb_button=6),
    )
    hardware: HardwareSettings = HardwareSettings()
