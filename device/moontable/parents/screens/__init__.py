"""The screens for people who can read: the gate, the corner and the self-test."""
