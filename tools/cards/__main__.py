"""Rewrites every file of resources/cards."""

from pathlib import Path

from . import extras
from .months import (
    cherry,
    chrysanthemum,
    clover,
    iris,
    maple,
    pampas,
    paulownia,
    peony,
    pine,
    plum,
    rain,
    wisteria,
)

_FIRST_HALF = (pine, plum, cherry, wisteria, iris, peony)
_SECOND_HALF = (clover, pampas, chrysanthemum, maple, paulownia, rain)


def main() -> None:
    """Draws the deck into the source tree."""
    folder = Path(__file__).resolve().parents[2] / "resources" / "cards"
    for module in (*_FIRST_HALF, *_SECOND_HALF, extras):
        for card in module.cards():
            (folder / f"{card.code}.svg").write_text(card.to_svg(), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
