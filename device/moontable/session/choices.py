"""What the children have chosen for themselves: each game's variants and dial, and who is little."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from typing import Any

from moontable.settings import GameOptions, Settings
from moontable.settings.schema import SEAT_SECTIONS
from moontable.settings.schema.game_options import DIAL
from moontable.stage.spreads import most_moons

Variants = Mapping[str, Mapping[str, Collection[Any]]]  # by game and option: the values on offer


class Choices:
    """Lies over the settings. Each choice notes what the file said of it, and goes when that changes.

    So a parent's later change wins, even one that is made while the table is off.
    """

    def __init__(
        self,
        settings: Settings,
        stated: Collection[str] = (),
        variants: Variants | None = None,
        stored: object = None,
        save: Callable[[dict[str, Any]], None] = lambda stored: None,
        ladders: Collection[str] = (),
    ) -> None:
        """`stored` is whatever `save` was last given. Anything in it that makes no sense is passed over.

        `ladders` are games that start at the dial's first step and climb it, unless the file sets `moons`.
        """
        self._variants, self._save, self._ladders = variants or {}, save, ladders
        self._climbed: dict[str, dict[str, Any]] = {}  # by game: options that last only until home
        self._stored: dict[str, Any] = dict(stored) if isinstance(stored, dict) else {}
        self.follow(settings, stated)

    def follow(self, settings: Settings, stated: Collection[str]) -> None:
        """`stated` names the settings that the file has a line for: adding one is a change, too."""
        self._settings, self._stated = settings, stated
        self._presets = {_little_name(number): seat.little for number, seat in enumerate(settings.seats)} | {
            f"{game}.{option}": getattr(settings.game_options[game], option)
            for game, options in self._variants.items()
            for option in options
        }
        self._presets |= {f"{game}.moons": DIAL[0].moons for game in self._ladders if self._climbs(game)}
        self._most_moons = most_moons(settings.screen.inches)
        self._keep(self._stored)

    def options(self, game: str) -> GameOptions:
        offered = self._variants.get(game, {}).items()
        chosen = {option: self._value(f"{game}.{option}", values) for option, values in offered}
        chosen |= self._climbed.get(game, {})
        preset = self._settings.game_options[game]
        chosen["moons"] = min(chosen.get("moons", preset.moons), self._most_moons)
        return replace(preset, **chosen)

    def little(self, seat: int) -> bool:
        return bool(self._value(_little_name(seat), (False, True)))

    def choose(self, game: str, option: str, value: object) -> None:
        self._climbed.get(game, {}).pop(option, None)
        self._choose(f"{game}.{option}", value)

    def turn_dial(self, game: str, step: int) -> None:
        values = DIAL[step - 1]._asdict()
        if self._climbs(game):
            self._climbed[game] = values
        else:
            names = {f"{game}.{option}": value for option, value in values.items()}
            self._keep(self._stored | {name: self._choice(name, value) for name, value in names.items()})

    def climb(self, game: str, played: GameOptions, won: bool) -> None:
        """On a ladder, the next game is one step up after a win, and one down after a loss."""
        if not self._climbs(game):
            return
        # Where the screen holds the moons down, the shapes tell the step.
        rung = (
            played.step - 1
            if played.moons == self._most_moons < DIAL[-1].moons
            else sum(played.moons > s.moons for s in DIAL)
        )
        step = DIAL[max(min(rung + (1 if won else -1), len(DIAL) - 1), 0)]
        # Shapes or a level that a parent has asked for stay as they are.
        asked = {o for o, usual in DIAL[0]._asdict().items() if self._presets[f"{game}.{o}"] != usual}
        self._climbed[game] = {
            option: value for option, value in step._asdict().items() if option not in asked
        }

    def leave_ladders(self) -> None:
        """The next child to come may be a smaller one."""
        self._climbed.clear()

    def set_little(self, seat: int, little: bool) -> None:
        self._choose(_little_name(seat), little)

    def _value(self, name: str, values: Collection[Any]) -> Any:
        preset = self._presets[name]
        if name not in self._stored:
            return preset
        chosen = self._stored[name].get("chosen")
        return next((value for value in values if value == chosen), preset)

    def _choose(self, name: str, value: object) -> None:
        self._keep(self._stored | {name: self._choice(name, value)})

    def _choice(self, name: str, value: object) -> dict[str, object]:
        return {"chosen": value, "over": self._covered(name)}

    def _climbs(self, game: str) -> bool:
        return game in self._ladders and "table.moons" not in self._stated

    def _keep(self, choices: dict[str, Any]) -> None:
        standing = {name: choice for name, choice in choices.items() if self._stands(name, choice)}
        if standing != self._stored:
            self._stored = standing
            self._save(standing)

    def _stands(self, name: str, choice: Any) -> bool:
        if name not in self._presets:
            return True  # a later release's, which is kept for it
        unchanged = isinstance(choice, dict) and choice.get("over") == self._covered(name)
        return unchanged and choice.get("chosen") != self._presets[name]

    def _covered(self, name: str) -> object:
        """What the file says of it, or None."""
        written = name in self._stated or f"table.{name.partition('.')[2]}" in self._stated
        return self._presets[name] if written else None


def _little_name(seat: int) -> str:
    return f"{SEAT_SECTIONS[seat]}.little"
