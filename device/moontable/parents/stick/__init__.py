"""Saving to a USB stick, and loading from one. `desk.StickDesk` is the way in."""
