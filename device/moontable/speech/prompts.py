"""What the table says aloud, beside each game's own prompts. A prompt's id is also the name of its clip."""

from moontable.speech.messages import Message

COMMON_PROMPTS = {
    "story-1": Message("High up in the night lived a moon who knew every bedtime story."),
    "story-2": Message("But half of the moon was missing, and it felt too lonely to tell them."),
    "story-3": Message("So the little sandmen set off through the clouds to look for it."),
    "story-4": Message("There it is! Will you help the other moons, too?"),
    "choose": Message("What shall we play? Touch a picture."),
    "resume": Message("Your game is still here. Touch it to play on."),
    "join": Message("Who wants to play? Press your button!"),
    "ready": Message("Is everyone here? Then touch the big arrow."),
    "full": Message("This game is full. You can play the next one."),
    "watch": Message("Watch how it goes."),
    "turn-1": Message("Red heart, it's your turn."),
    "turn-2": Message("Blue raindrop, it's your turn."),
    "turn-3": Message("Yellow star, it's your turn."),
    "turn-4": Message("Green leaf, it's your turn."),
    "turn-5": Message("Pink flower, it's your turn."),
    "turn-6": Message("Orange fish, it's your turn."),
    "fits": Message("It fits!"),
    "dozing": Message("Someone has fallen asleep. Touch him, and he will play by himself."),
    "hold": Message("Keep holding to leave the game."),
    "won": Message("Hooray! Well played, everyone!"),
    "goodnight": Message("The moon is tired now. Good night, everyone."),
    "resting": Message("The moon is asleep. We can play again later."),
}
