"""The family's own recordings, from a phone's file to a clip that is ready to play."""
