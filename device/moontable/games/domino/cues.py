"""How the building site answers a card, a wrong try and a poke, in sound and movement."""

from moontable.games.domino.house import DELIVERY, PARTS
from moontable.games.domino.tricks import TRICKS, perform, picture_in
from moontable.rules.domino import PICTURES, Card, Domino
from moontable.stage.frame import Sprite
from moontable.stage.geometry import Point
from moontable.stage.tween import HOP, PULSE, SHAKE
from moontable.ui.characters import key_at
from moontable.ui.effects import Effects

# Seconds from a card being touched.
LAND_AFTER, NOD_AFTER, TRICK_AFTER, STUCK_AFTER = 0.35, 0.5, 0.7, 1.2
PICTURE_REACH = 110  # how far from its middle one feels a poke, at full size


def cue_building(effects: Effects, game: Domino, end: int) -> None:
    """The card lands, its new picture does its trick, and one more part flies to the house."""
    arm = game.arms[end]
    effects.sound("lay", LAND_AFTER)
    perform(effects, PICTURES[arm[-1]], ("end picture", end, len(arm)), TRICK_AFTER)
    if game.cards_laid <= len(PARTS):
        effects.sound("site-hammer", DELIVERY.delay + DELIVERY.seconds)
    effects.flourish("builder", HOP, LAND_AFTER)


def cue_stuck(effects: Effects, game: Domino) -> None:
    """Every card that is left shakes its head, or the end would come out of the blue."""
    effects.sound("miss", STUCK_AFTER)
    for hand in game.hands:
        for card in hand:
            effects.flourish(("card", *card), SHAKE, STUCK_AFTER)


def cue_misfit(effects: Effects, game: Domino, card: Card, hidden: bool) -> None:
    """The card shakes its head, and the pictures that are wanted nod, at the ends and in the hand."""
    effects.sound("miss")
    effects.flourish(("card", *card), SHAKE)
    for end, arm in enumerate(game.arms):
        effects.flourish(("end picture", end, len(arm)), HOP, NOD_AFTER)
    for other in () if hidden else filter(game.fits, game.hands[game.player]):
        effects.flourish(("card", *other), PULSE, 2 * NOD_AFTER)


def cue_poke(effects: Effects, at: Point) -> None:
    """A picture in a hand does its trick. They aren't targets, since so many would slow every layout."""
    poses = effects.animator.poses
    if (key := key_at(poses, at, _poke_reach)) is not None:
        perform(effects, picture_in(poses[key].sprite.art), key)


def _poke_reach(sprite: Sprite) -> float:
    return PICTURE_REACH * sprite.scale * (picture_in(sprite.art) in TRICKS)
