"""Draws the hwatu deck. `python3 -m tools.cards` rewrites resources/cards."""
