"""The pages of the self-test."""
