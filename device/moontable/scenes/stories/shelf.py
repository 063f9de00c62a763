"""The seven stories, in the order in which they are told."""

from moontable.scenes.stories import ball, block, bumps, hook, point, star, teeth

STORIES = (ball.STORY, point.STORY, block.STORY, bumps.STORY, hook.STORY, teeth.STORY, star.STORY)
