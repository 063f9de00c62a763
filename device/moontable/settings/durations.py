"""Lengths of time, as people type them: `90`, `1.5 h`, `1h30`, `half an hour`."""

import re

from moontable.settings import words
from moontable.settings.kinds import UNCLEAR
from moontable.settings.quantities import Number
from moontable.settings.words import any_of, phrases
from moontable.text.messages import Message

_HOURS = rf"{any_of(words.HOUR_WORDS)}\.?"
_MINUTES = rf"{any_of(words.MINUTE_WORDS)}\.?"
_HALF = any_of(words.AND_A_HALF)
_AT_MOST = any_of(phrases("max max. maximum maximal maximaal massimo maks maks. höchstens at_most up_to"))
_IN_WORDS = {
    15: "a_quarter_of_an_hour quarter_of_an_hour viertelstunde eine_viertelstunde un_quart_d'heure kwartier "
    "een_kwartier un_cuarto_de_hora un_quarto_d'ora kwadrans",
    30: "half_an_hour half_hour a_half_hour halbe_stunde eine_halbe_stunde demi-heure une_demi-heure "
    "half_uur een_half_uur half_uurtje een_half_uurtje media_hora mezz'ora mezzora pół_godziny",
    45: "dreiviertelstunde eine_dreiviertelstunde trois_quarts_d'heure drie_kwartier tres_cuartos_de_hora",
    60: "an_hour un'ora godzina godzinę",
    90: "an_hour_and_a_half anderthalb_stunden eineinhalb_stunden anderhalf_uur hora_y_media un'ora_e_mezza "
    "un'ora_e_mezzo półtorej_godziny",
}
_PHRASES = {phrase: minutes for minutes, text in _IN_WORDS.items() for phrase in phrases(text)}

# Patterns are compiled when first needed, which a file of bare numbers never does.
_HOURS_AND_MINUTES = rf"([0-9]{{1,2}}) ?{_HOURS},? ?(?:{any_of(words.AND)} )?([0-5]?[0-9]) ?(?:{_MINUTES})?"
_AS_ON_A_CLOCK = rf"([0-9]{{1,2}}):([0-5][0-9]) ?{_HOURS}"
_HOURS_AND_A_HALF = rf"([0-9]) ?{_HOURS} {_HALF}|([0-9]?) ?(?:½|(?<![0-9])1/2|{_HALF}) ?{_HOURS}"
# Hours and minutes, or a fraction? Quarters, such as 1.25 and 1.50, are taken for fractions.
_UNCLEAR = rf"([0-9]{{1,2}})(?:[.,](?!00|25|50)(?=.[05])|[:;])([0-5][0-9])(?: ?{_HOURS})?"
_LIKELY_HOURS = 6


class Minutes(Number):
    """A length of time in minutes."""

    def __init__(self, low: float, high: float) -> None:
        super().__init__(low, high, words.MINUTES)

    def spell(self, value: float) -> str:
        return f"{value} min" if self._unclear(str(value)) else str(value)

    def reason(self, typed: str) -> Message | None:
        return UNCLEAR if self._unclear(typed) or typed.startswith("+") else None

    def guess(self, typed: str) -> str | None:
        """Never the nearest that is allowed: for `0` or `9999`, that may be the opposite of the wish."""
        unclear = self._unclear(typed)
        if unclear and int(unclear[1]) <= _LIKELY_HOURS:
            minutes = int(unclear[1]) * 60 + int(unclear[2])
            return str(minutes) if self.allows(minutes) else None
        return None

    def _amount(self, typed: str) -> float | None:
        if re.fullmatch("[0-9]+", typed):
            return super()._amount(typed)
        text = re.sub(rf"^{_AT_MOST} ?| {_AT_MOST}$", "", words.plain(typed))
        if text.startswith("+"):  # so many in all, or so many more?
            return None
        if text in _PHRASES:
            return _PHRASES[text]
        text = words.with_figures(text)
        if match := re.fullmatch(_HOURS_AND_MINUTES, text) or re.fullmatch(_AS_ON_A_CLOCK, text):
            return int(match[1]) * 60 + int(match[2])
        if match := re.fullmatch(_HOURS_AND_A_HALF, text):
            return int(match[1] or match[2] or 0) * 60 + 30
        return None if self._unclear(text) else super()._amount(text)

    def _unclear(self, typed: str) -> re.Match[str] | None:
        match = re.fullmatch(_UNCLEAR, words.plain(typed))
        # Where less than a minute is allowed, a bare 0.15 is just what it says.
        return None if 0 < self.low < 1 and re.fullmatch(r"[0-9.,]+", typed) else match
