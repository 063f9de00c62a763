"""The words of the moons' stories, a page a clip."""

from moontable.speech.messages import Message

PAGE_SECONDS = 8.0

STORY_PROMPTS: dict[str, Message] = {}
