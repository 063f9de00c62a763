"""The lists of games and toys, and the tables that are made from them."""

from pkgutil import resolve_name

from moontable.games.spec import GameSpec, ToySpec
from moontable.settings import Schema
from moontable.voice.prompts import COMMON_PROMPTS
from moontable.voice.stories import STORY_PROMPTS

# In the order of the settings file. A new game goes last.
_SPECS = (
    "moontable.games.warmup.spec:WARMUP",
    "moontable.games.memory.spec:MEMORY",
    "moontable.games.journey.spec:JOURNEY",
    "moontable.games.rally.spec:RALLY",
    "moontable.games.domino.spec:DOMINO",
    "moontable.games.comet.spec:COMET",
    "moontable.games.sunrise.spec:SUNRISE",
    "moontable.games.party.spec:PARTY",
    "moontable.games.stars.spec:STARS",
    "moontable.games.yard.spec:YARD",
)
_TOY_SPECS = ("moontable.games.band.spec:BAND", "moontable.games.workshop.spec:WORKSHOP")
# Who lives at each place of the home screen. A new name goes last in its group, so that no other moves.
# One that isn't built only keeps its place free.
RESIDENTS = {
    "middle": ("party",),
    "near left": ("band",),
    "near right": ("warmup",),
    "hiding": ("memory", "journey", "sunrise"),
    "racing": ("rally", "comet"),
    "puzzling": ("domino", "stars", "yard"),
    "nook": ("workshop",),
}

GAMES: dict[str, GameSpec] = {spec.name: spec for spec in map(resolve_name, _SPECS)}
TOYS: dict[str, ToySpec] = {spec.name: spec for spec in map(resolve_name, _TOY_SPECS)}
# All that the home screen can offer, and the `games` setting can name.
ACTIVITIES: dict[str, GameSpec | ToySpec] = {**GAMES, **TOYS}
SCHEMA = Schema(
    {name: spec.options for name, spec in GAMES.items()},
    {name: spec.title for name, spec in ACTIVITIES.items()},
    tuple(TOYS),
)
_GAME_PROMPTS = {name: words for spec in ACTIVITIES.values() for name, words in spec.prompts.items()}
PROMPTS = COMMON_PROMPTS | _GAME_PROMPTS | STORY_PROMPTS
VARIANTS = {name: spec.choices for name, spec in GAMES.items()}
LADDERS = [name for name, spec in GAMES.items() if spec.ladder]
