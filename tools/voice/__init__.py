"""Renders voice packs with Piper, Kokoro or Pico, and checks them with Whisper."""
