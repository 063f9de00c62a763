"""What the table says aloud. A new prompt goes in `prompts.py`, or in its game's spec."""
