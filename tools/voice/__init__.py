"""Renders voice packs with Piper, Kokoro, Pico or RHVoice, and checks them with Whisper."""
