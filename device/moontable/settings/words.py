"""The many ways in which people type the same word."""

import re
import unicodedata
from collections.abc import Iterable

from moontable.speech.messages import LANGUAGES

QUOTES = "\"'`´‘’‚‛“”„‟«»‹›″"


def plain(typed: str) -> str:
    """In lower case, without accents, and with a hyphen for any dash."""
    letters = unicodedata.normalize("NFD", typed).casefold().replace("ł", "l")
    letters = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub("[\u2010-\u2015\u2212]", "-", letters)


def fold(typed: str) -> str:
    """One spelling for `Play minutes`, `play-minutes` and `play_minutes`. A minus sign is kept."""
    return re.sub(r"(?<=[a-z])[ _-]+(?=[a-z0-9])", "", plain(typed))


def closest(typed: str, names: Iterable[str], likeness: float = 0.6) -> str | None:
    """The name that was probably meant."""
    import difflib  # only a file with a mistake pays for this import

    by_spelling = {fold(name): name for name in names}
    matches = difflib.get_close_matches(fold(typed)[:40], by_spelling, n=1, cutoff=likeness)
    return by_spelling[matches[0]] if matches else None


def _words(text: str) -> frozenset[str]:
    return frozenset(plain(text).split())


YES = _words("yes y on true 1 enabled ja an ein wahr oui vrai aan waar sí sì verdadero vero tak prawda")
NO = _words("no n off false 0 disabled nein aus falsch non faux nee neen uit onwaar falso nie fałsz")
# Not 0: a limit of 0 minutes could as well mean "no play".
OFF = (NO - {"0"}) | _words("none never kein keine aucun jamais geen nooit ninguno nunca nessuno mai brak")
ALL = _words("all alle tous tout todos tutti wszystkie")
AND = _words("and und et en y e i")
AUTO = _words("auto automatic default")

# Each unit's words, with what one of them is worth.
PERCENT = dict.fromkeys(_words("% percent prozent pourcent procent porciento percento"), 1.0)
DEGREES = dict.fromkeys(_words("° º deg degrees grad degrés graden grados gradi stopni"), 1.0)
MOON_WORDS = dict.fromkeys(_words("moons monde lunes manen lunas lune księżyce księżyców"), 1.0)
INCHES = dict.fromkeys(_words("in inch inches zoll pouces pulgadas pollici cali cala"), 1.0)
SECONDS = dict.fromkeys(
    _words("s sec secs second seconds sek sekunde sekunden seconde secondes seconden seg segundos secondi")
    | _words("sekund sekundy"),
    1.0,
)
MINUTES = dict.fromkeys(
    _words("m min mins minute minutes minuten minuut minuto minutos minuti minut minuta minuty"), 1.0
) | dict.fromkeys(
    _words("h hr hrs hour hours std stunde stunden heure heures uur hora horas ora ore godz godzina godziny"),
    60.0,
)

_ENGLISH_NAMES = {
    "de": "German",
    "fr": "French",
    "nl": "Dutch",
    "es": "Spanish",
    "it": "Italian",
    "pl": "Polish",
}
LANGUAGE_CODES = {
    plain(name): code
    for code, own_name in LANGUAGES.items()
    for name in (code, own_name, _ENGLISH_NAMES.get(code, own_name))
}
