"""What the table needs to offer the workshop."""

from moontable.games.spec import ToySpec
from moontable.games.workshop.scene import WorkshopScene
from moontable.text.messages import Message

WORKSHOP = ToySpec(
    name="workshop",
    title=Message("Workshop"),
    scene=WorkshopScene,
    prompts={
        "workshop-paint": Message("Paint your own moon!"),
        "workshop-eyes": Message("Give it some eyes."),
        "workshop-mouth": Message("And now a mouth."),
        "workshop-trick": Message("What can your moon do?"),
        "workshop-cut": Message("Draw a wiggly line, to cut it in two."),
        "workshop-next": Message("Touch here when you are ready."),
        "workshop-fly": Message("Off it goes! Your moon lives in the sky now."),
        "workshop-full": Message(
            "The sky is full of moons! This one can wait here until a grown-up makes room."
        ),
        "workshop-later": Message("Your moon is sleepy. It will wait here for you."),
    },
)
