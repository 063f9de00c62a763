"""The computer itself: which board it is, its clock, and systemd."""
