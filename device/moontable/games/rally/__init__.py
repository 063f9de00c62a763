"""The rally: spot the match, and slap before the others do."""
