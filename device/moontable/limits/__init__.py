"""The limits on play, and the PIN's lock. A limit is a setting under `[time]`, counted in `allowance.py`."""
