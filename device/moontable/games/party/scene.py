"""The party on the table. The lamps and the LED die are part of the show, and the screen repeats them."""

import math
import re
from collections.abc import Hashable, Iterable
from functools import partial
from itertools import cycle
from random import Random

from moontable.games.common.game_scene import GameScene, TimedPlay
from moontable.games.party import hall
from moontable.games.party.beats import BeatBout
from moontable.games.party.go import Go
from moontable.games.party.judging import marks_for
from moontable.games.party.session import (
    COUNT_IN_SECONDS,
    DEAF_SECONDS,
    STARS_SECONDS,
    Began,
    HandSlapped,
    Judged,
    PartySession,
    Phase,
    Ticked,
)
from moontable.games.party.show import Show
from moontable.games.party.stalls import stalls_for
from moontable.rules.events import Event
from moontable.rules.moves import Move, Throw
from moontable.rules.party import FACES, STAR_MARKS, Awarded, stars_for
from moontable.stage.geometry import CENTRE, Box
from moontable.stage.seats import SEATS
from moontable.stage.tween import DANCE, HOP, PULSE, Motion
from moontable.ui.layout import Layer, Layout, Prompt, Target
from moontable.ui.seating import FigureSpot, figure_spot, pad_spot, put_figure, put_pad, put_turn_cloud

HALL = "sky/party-hall"
# A party has no mittens, no dozing, and no computer sandman to take a child's place.
NEVER_SEEN = re.compile(r"mitten/\d|.*-doze|sandman/\d")
COUNT_FROM = 3
NOISE_EVERY_SECONDS = 0.5  # so that six children at once don't drown the tune
FEELING_SECONDS = 0.7
DEMO_SKILLS = ("awake", "sleepy", "sharp")


class PartyScene(GameScene[PartySession]):
    """Each bout draws its own world. This draws what is round it, and what comes between."""

    art = ("die/", "party/bout-", "party/star", "party/stall", "party/hand", "party/slap", "party/wait")
    backdrop = HALL
    music = None

    def set_up(self) -> None:
        self._quiet_until: dict[str, float] = {}  # by sound
        self.animate_for(DEAF_SECONDS)

    @property
    def shows_skill(self) -> bool:
        """A steady ghost can keep a beat."""
        session = self.session
        if session.phase is not Phase.STARS or issubclass(session.kind, BeatBout):
            return False
        return any(given.marks >= STAR_MARKS[-1] for given in session.game.results[-1])

    def art_to_preload(self) -> Iterable[str]:
        """One bout's world at a time, from the moment that the die is thrown."""
        kind = self.session.kind if self.session.game.faces else None
        usual = (art for art in super().art_to_preload() if not NEVER_SEEN.fullmatch(art))
        return [*usual, *((kind.world(), *kind.art) if kind else ())]

    def on_event(self, event: Event) -> None:
        effects = self.effects
        match event:
            case Began(phase):
                self._begin(phase)
            case Ticked(bout, tick):
                note = bout.tune.at(tick) if self.context.settings.sound.music else None
                for sound in filter(None, (*bout.sounds_at(tick), note)):
                    effects.sound(sound)
            case HandSlapped(seat):
                effects.sound(f"seat-{seat + 1}")
                effects.flourish(("pad", seat), PULSE)
            case Judged(verdict):
                kind = self.session.kind
                noise = kind.right_sound if verdict.right else kind.wrong_sound
                if noise and self.now >= self._quiet_until.get(noise, -math.inf):
                    self._quiet_until[noise] = self.now + NOISE_EVERY_SECONDS
                    effects.sound(noise)
            case Awarded(stars):
                self.animate_for(STARS_SECONDS)
                for index in range(max(stars)):
                    effects.sound(f"band-bells-{2 * index + 2}", hall.STAR_DELAY * (index + 1))
                for player in self.session.game.present:
                    effects.flourish(
                        ("figure", self.seat_number(player)), DANCE if stars[player] > 2 else HOP
                    )

    def _begin(self, phase: Phase) -> None:
        session, effects = self.session, self.effects
        self.stays_awake = phase is not Phase.ROLL
        self.art_edition = (session.game.faces, session.game.players)
        self.backdrop = HALL if phase in (Phase.ROLL, Phase.TUMBLE) else session.kind.world()
        if phase is Phase.TUMBLE:
            for tumble in range(hall.TUMBLES + 1):
                effects.sound("tumble" if tumble < hall.TUMBLES else "land", hall.TUMBLE_SECONDS * tumble)
        elif phase is Phase.BOUT:
            for count in range(COUNT_FROM):
                effects.sound("count", COUNT_IN_SECONDS * count / COUNT_FROM)
            effects.sound("party-whistle", COUNT_IN_SECONDS)

    def slap(self, player: int, time: float) -> bool:
        """In a bout a sandman moves only as the bout has him."""
        if self.session.go is None:
            return super().slap(player, time)
        self.session.slap(player, time)
        self.handle_events()
        return True

    def release(self, seat: int, time: float) -> bool:
        self.session.let_go(seat, time)
        return False

    def frame_shown(self, seconds: float) -> None:
        self.session.note_lateness(self.now + seconds, seconds)

    def lamps(self) -> None:
        """Only a whole layout can tell."""

    def lesson_move(self) -> Move | None:
        return Throw() if self.session.may_roll(self.session.game.player, self.now) else None

    def next_target(self, move: Move) -> Hashable | None:
        return ("pad", self.seat_number(self.session.game.player)) if self.lesson_move() else None

    def timed_play(self, rng: Random) -> TimedPlay | None:
        session, phase, edges = self.session, self.session.phase, []
        if go := session.childrens_go:
            for seat, skill in zip(go.bout.levels, cycle(DEMO_SKILLS)):
                edges += go.edges(seat, go.bout.slaps_of(seat, skill, rng))
        return None if phase is Phase.ROLL else TimedPlay(edges, lambda: session.phase is phase)

    def put_players(self, layout: Layout) -> None:
        """A bout has placed its children's pads already, and perhaps their sandmen."""
        game = self.session.game
        layout.expire_at(self.settles_at)
        for player in range(game.players):
            seat = self.seat_number(player)
            if ("pad", seat) not in layout.poses:
                put_pad(layout, seat, seat in layout.lamps)
            if player in game.present and ("figure", seat) not in layout.poses:
                spot, outfit = FigureSpot(figure_spot(seat)), self.outfit(seat)
                put_figure(layout, self.figure_art, seat, self._pose(layout, player), spot, outfit=outfit)

    def _pose(self, layout: Layout, player: int) -> str:
        session, seat = self.session, self.seat_number(player)
        if session.phase is Phase.STARS:
            return "cheer" if session.game.stars_in(session.game.turns - 1, player) else "clap"
        if session.go and (own := session.go.verdicts.get(seat)):
            layout.expire_at(felt_until := session.go.began + own[-1].time + FEELING_SECONDS)
            if layout.now < felt_until:
                return "cheer" if own[-1].right else "oops"
        return "hop" if session.phase is Phase.ROLL and seat in layout.lamps else "wait"

    def arrange_game(self, layout: Layout) -> None:
        session, game = self.session, self.session.game
        if session.go:
            self._put_go(layout, session.go)
            return
        for player in game.present:
            hall.put_stars(layout, game, player, self.seat_number(player), session.phase is Phase.STARS)
        if session.phase is Phase.STARS:
            layout.put(("bout", game.faces[-1]), f"party/bout-{session.kind.name}", CENTRE, 0.8, self.facing)
            layout.lamps |= {self.seat_number(p) for p in game.present if game.is_best_in(game.turns - 1, p)}
        elif session.phase is Phase.TUMBLE:
            landed = hall.put_tumbling_die(layout, game, session.since, self.context.settings.table.calm)
            hall.put_bouts(layout, game, session.bouts, landed, self.facing)
        else:
            hall.put_bouts(layout, game, session.bouts, False, self.facing)
            self._offer_die(layout)

    def _offer_die(self, layout: Layout) -> None:
        session, game = self.session, self.session.game
        seat = self.seat_number(game.player)
        layout.expire_at(session.anybody_rolls_at)
        rollers = game.present if layout.now >= session.anybody_rolls_at else (game.player,)
        layout.lamps |= set(map(self.seat_number, rollers))
        put_turn_cloud(layout, seat)
        layout.glow("die", CENTRE, 420, SEATS[seat].colour)
        layout.put("die", f"die/{game.faces[-1] if game.faces else FACES}", CENTRE, 1.2, layer=Layer.ABOVE)
        layout.targets["die"] = Target("die", Box.around(CENTRE, 1160, 600), partial(self.play, Throw()))
        self.ask(layout, "party-roll", [pad_spot(seat)])

    def _put_go(self, layout: Layout, go: Go) -> None:
        session, bout = self.session, go.bout
        stalls = stalls_for(frozenset(bout.levels))
        show = Show(layout, go.began, go.tick, go.slaps, go.verdicts, stalls, self.facing, self.outfit)
        for seat, stall in stalls.items():
            if bout.has_stalls:
                show.put(seat, "stall", "party/stall", 0, 0, tint=SEATS[seat].colour, layer=Layer.FLOOR)
            if bout.has_stalls or len(stalls) == 1:  # a child slaps at what they are looking at
                layout.targets["stall", seat] = Target(("stall", seat), stall.box, seat=seat, minor=True)
        bout.arrange(show)
        layout.lamps |= show.lit
        for seat in bout.levels:
            put_pad(layout, seat, seat in show.lit - show.hushed, ready=seat in show.ready)
            if seat in show.hushed:
                _put_hush(layout, seat)
        if session.phase is Phase.SHOWING:
            layout.prompt = Prompt(f"bout-{bout.name}", f"bout-{bout.name}")
            layout.die = session.game.faces[-1] * bout.counts_down
            for seat in bout.levels:
                _put_hand(layout, seat, go.is_held(seat))
        elif session.phase is Phase.TRY:
            layout.prompt = Prompt("party-try")
        else:
            layout.prompt, shares = Prompt("party-go"), go.shares()
            self._put_count(layout, go)
            for seat in bout.levels:
                stars = stars_for(marks_for(shares[seat])) if seat in shares else 0
                hall.put_stars_so_far(layout, session.game, seat, stars)

    def _put_count(self, layout: Layout, go: Go) -> None:
        """The die counts them in, and then counts the bout's time down."""
        if go.tick >= 0:
            gone = go.bout.ticks[go.tick] / go.bout.seconds
            layout.die = math.ceil(FACES * (1 - gone)) * go.bout.counts_down
            return
        counts_at = [go.began - COUNT_IN_SECONDS * count / COUNT_FROM for count in range(1, COUNT_FROM)]
        layout.expire_at(*counts_at)
        layout.die = 1 + sum(layout.now < moment for moment in counts_at)
        layout.glow("count", CENTRE, 460)
        layout.put(
            ("count", layout.die), f"die/{layout.die}", CENTRE, 1.25, layer=Layer.AIR, motion=Motion(0.2)
        )


def _put_hand(layout: Layout, seat: int, down: bool) -> None:
    """It waits in the air, well clear of the pad, and comes down flat on it."""
    place, pad = SEATS[seat], pad_spot(seat)
    at, size, turn = (pad.moved(0, 14, place.angle), 0.52, 0) if down else (place.spot(175, 125), 0.66, -24)
    layout.put(
        ("hand", seat), "party/hand", at, size, place.angle + turn, layer=Layer.AIR, motion=Motion(0.1)
    )
    if down:
        layout.put(("slap", seat), "party/slap", pad, 0.85, tint=place.colour, motion=Motion(0.1))


def _put_hush(layout: Layout, seat: int) -> None:
    at, angle, layer = pad_spot(seat), SEATS[seat].angle, Layer.LIFTED
    layout.put(("hush", seat), "party/wait", at, 1.0, angle, layer=layer, motion=Motion(0.1))
