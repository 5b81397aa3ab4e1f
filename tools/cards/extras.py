"""The cards with no traditional design: the two bonus cards, the pass and the back."""

from .geometry import Knot, Path, circle, lobes, polar, span, through
from .lettering import glyph
from .palette import BLACK, DARK_RED, ORANGE, RED, WHITE, YELLOW
from .pen import Card, Pen


def _rosette(centre: complex, radius: float, petals: int) -> Path:
    return lobes(
        [centre + polar(radius, 360 * (i + 0.5) / petals - 90) for i in range(petals)], 0.6
    )


def _burst(centre: complex, radii: tuple[float, ...], points: int) -> Path:
    corners = [centre + polar(radii[i % len(radii)], 180 * i / points) for i in range(2 * points)]
    return through([Knot(corner, corner=True) for corner in corners], closed=True)


def _bonus(value: int, word: str) -> Card:
    card = Card(f"B{value}", f"bonus, worth {value} junk", YELLOW)
    pen, centre = card.pen, 50 + 53j
    pen.line("11,11! 89,11! 89,152! 11,152! 11,11", 0.9, ORANGE)
    pen.shape(_rosette(centre, 33, 16), RED if value == 2 else BLACK)
    pen.dot(centre, 29, WHITE, 0.9)
    glyph(pen, str(value), centre, 42, BLACK if value == 2 else RED)
    size = 30 if value == 2 else 23
    for index, letter in enumerate(word):
        glyph(pen, letter, 50 + 110j + (index - (len(word) - 1) / 2) * (size + 2), size)
    for index in range(value):
        pip = 50 + 139j + (index - (value - 1) / 2) * 20
        pen.shape(_rosette(pip, 5, 5), RED, 0.9)
        pen.dot(pip, 1.9, WHITE, 0.6)
    return card


def _bomb(pen: Pen) -> None:
    pen.fill(_burst(48 + 97j, (46, 35, 53, 35), 14), DARK_RED)
    pen.brush("58,64,4 62,52,4 57,43,3.6 64,34,3.2", WHITE, 1)
    pen.line("59,58 62,60; 60,53 63.5,53; 58,49 61,47; 55.5,44 59,43; 57,38 60,40")
    pen.shape("50,61! 67,67! 63,77! 46,71!", BLACK, 1, WHITE)
    pen.shape(circle(48 + 100j, 31), BLACK, 1, WHITE)
    pen.brush("24,101,0 27,88,4 38,78,1.5", WHITE)
    pen.flicks("73,103 68,117 55,125", 1.4, WHITE)
    pen.shape(_burst(68 + 29j, (17, 6, 12, 6), 10), YELLOW, 0.8)
    pen.fill(_burst(68 + 29j, (7, 3), 6), WHITE)


def _grain(pen: Pen) -> None:
    for row in range(37):
        for column in range(21):
            centre = complex(10 + column * 4, 9.5 + row * 4)
            reach = polar(1.7, 45 if (row + column) % 2 else -45)
            pen.line(span(centre - reach, centre + reach), 0.6, DARK_RED)


def cards() -> list[Card]:
    """B2, B3, pass and back."""
    bomb, back = Card("pass", "bomb", RED), Card("back", "of every card", RED, DARK_RED)
    _bomb(bomb.pen)
    _grain(back.pen)
    return [_bonus(2, "쌍피"), _bonus(3, "쓰리피"), bomb, back]
