"""The pages of the USB stick. They show what they are given, and never touch it."""
