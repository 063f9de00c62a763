"""The seven stories, in the order in which they are told."""

from moontable.scenes.stories import ball, block, bumps, hook, point, star, teeth

STORIES = tuple(script.STORY for script in (ball, point, block, bumps, hook, teeth, star))
