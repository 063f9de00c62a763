"""What the table says aloud. A new prompt goes in `prompts.py`, or in its game's spec.

`clips.py` chooses who says it: the family's `recordings/`, a shipped pack, or `espeak.py`.
"""
