"""A choice of games, as people type it: `memory, rally`, `all but rally`, `alles außer Rallye`."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from moontable.settings import words
from moontable.settings.kinds import Kind, or_else
from moontable.settings.names import Names
from moontable.settings.words import phrases
from moontable.text.messages import Message

# Unlike `words.EXCEPT`, one of these leaves out the next game only.
_NOT = phrases("- no not nicht kein keine pas geen niet non niente nie")
_FILLERS = words.AND | phrases(
    "only just the games for nur der die das spiele seulement le la l les de jeux alleen het spellen "
    "solo el los juegos il giochi tylko gry oraz"
)
_TOKEN = re.compile(rf"(?<!\w)-|,|[^ ,.+&/\[\](){words.QUOTES}]+")
_LONGEST_TITLE = 3  # in words


class _Choice(NamedTuple):
    games: tuple[str, ...]  # empty if none was chosen, or it is unclear which
    unknown: list[str]


class GameList(Kind):
    """Some of these games, by their names or by their titles in the parents' corner."""

    is_list = True

    def __init__(self, games: tuple[str, ...], titles: Mapping[str, Message] | None = None) -> None:
        self._games = games
        self.titles = titles or {}
        self._titles = Names(self.titles)

    def parse(self, typed: str) -> tuple[str, ...]:
        games, unknown = self._choice(typed)
        if unknown or not games:
            raise ValueError
        return games

    def allowed(self) -> Message:
        return or_else(Message("one or more of {names}", {"names": ", ".join(self._games)}), "all")

    def spell(self, value: tuple[str, ...]) -> str:
        return "all" if value == self._games else ", ".join(value)

    def reason(self, typed: str) -> Message | None:
        unknown = self._choice(typed).unknown
        if not unknown:
            return None
        return Message('The table doesn\'t know "{name}".', {"name": words.fit_to_show(unknown[0], digits=0)})

    def guess(self, typed: str) -> str | None:
        games, unknown = self._choice(typed, mend=True)
        return None if unknown else self.spell(games) or None

    def understood(self, typed: str) -> str | None:
        """The games that were understood. A word that wasn't, in front of them, may have meant "not"."""
        games, unknown = self._choice(typed, mend=True)
        is_list = "," in typed or not unknown or not words.plain(typed).startswith(unknown[0])
        return self.spell(games) if games and is_list else None

    def trim(self, typed: str) -> str:
        # A semicolon with only games after it, as far as the next comma, is part of the list.
        listed, *parts = re.split("#|//", typed)[0].split(";")
        for part in parts:
            first = part.split(",")[0]
            games, unknown = self._choice(first, mend=True)
            if unknown or not games or games == self._games:
                break
            listed += f",{part}"
        return super().trim(listed.strip())

    def _choice(self, typed: str, mend: bool = False) -> _Choice:
        """With `mend`, a name that is one slip away from a game's is taken for it."""
        tokens = _TOKEN.findall(words.plain(typed))
        # Only a word that isn't English costs the translations.
        choice = self._choose(tokens, {game: [game] for game in self._games} | self._titles.english, False)
        if choice.unknown:
            choice = self._choose(
                tokens, {game: [game] for game in self._games} | self._titles.everywhere, mend
            )
        return choice

    def _choose(self, tokens: list[str], names: dict[str, list[str]], mend: bool) -> _Choice:
        wanted: set[str] = set()
        unwanted: set[str] = set()
        unknown, excepting, refusing, unclear, everything = [], False, False, False, False
        while tokens:
            length, game = _first_game(tokens, names, mend)
            word, tokens = tokens[0], tokens[length:]
            if game and (excepting or refusing):
                unwanted.add(game)
                refusing = False
            elif game:
                unclear |= bool(unwanted)  # `no rally, memory`
                wanted.add(game)
            elif word == ",":
                unclear |= refusing  # `rally no, memory`
            elif word in words.ALL:
                everything = True
            elif word in words.EXCEPT:
                excepting = True
            elif word in _NOT:
                # Between two games, a dash may be a comma or a minus.
                unclear |= word == "-" and bool(wanted)
                refusing = True
            elif word not in _FILLERS:
                unknown.append(word)
                refusing = False
        if unclear or refusing or (excepting and not unwanted):
            return _Choice((), unknown)
        offered = self._games if everything or (unwanted and not wanted) else wanted
        return _Choice(
            tuple(game for game in self._games if game in offered and game not in unwanted), unknown
        )


def _first_game(tokens: list[str], names: dict[str, list[str]], mend: bool) -> tuple[int, str | None]:
    """The game that these words start with, and how many of them its name takes."""
    for length in range(_LONGEST_TITLE, 0, -1):
        if games := names.get(words.fold(" ".join(tokens[:length]))):
            return length, games[0]
    slips = words.mistyped(tokens[0], names) if mend else []
    return 1, words.the_one(names[name][0] for name in slips)
