"""Synthesises resources/sounds. Run `python3 -m tools.sounds` from the project root."""
