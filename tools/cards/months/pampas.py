"""August: the pampas hill, the full moon and the geese."""

from ..geometry import curve, polar, sliver
from ..motifs import badge, eye
from ..palette import BLACK, CHARCOAL, ORANGE, RED, WHITE, YELLOW
from ..pen import Card, Pen, Plumage


def _hill(pen: Pen, ridge: str) -> None:
    pen.fill(f"{ridge} 100,163! 0,163!")
    for row, depth in enumerate((28, 52, 76)):
        for index, (root, _) in enumerate(curve(ridge).stations(6 - row % 2)):
            foot = root + (depth + 3 * (index % 2)) * 1j
            for angle, length in ((-104, 17), (-82, 23), (-64, 23), (-44, 18)):
                pen.fill(sliver(foot, foot + polar(length, angle), 0.55, 0.14), CHARCOAL)


def _wing(pen: Pen) -> None:
    pen.feathers(Plumage("3,2 2,-4 3,-10", "13,-2 18,-10 22,-22", 6, 4.8, 0.04), RED, 0.7)
    pen.feathers(Plumage("-1,2 -2,-3 1,-9", "7,0 9,-7 12,-16", 5, 3.8), ORANGE, 0.6)
    pen.fill("-4,2! -3,-6 2,-11! 2.6,-5 2,2.6!", ORANGE)
    pen.brush("-4.4,1,0 -3,-7,1.6 5,-15,1.9 22,-22.5,0")


def _goose(pen: Pen, beat: float) -> None:
    """`beat` swings both wings back, so that no two geese flap in step."""
    _wing(pen.at(-1 + 4j, -beat, 0.82).at(0j, 180, flip=True))
    pen.shape("12,0.4! 22,0.6! 20.4,2.6! 22.4,4.4! 19.6,5! 20,7! 11,5!", BLACK, 0.6)
    body = (
        "-23,-4! -20.4,-6.2 -17,-5.4 -12,-2.4 -5,-2.4 5,-2 16,2.4! 9,6 0,7.2 -7,5 -12,1.2 "
        "-18,-1 -23,-1!"
    )
    pen.fill(body, ORANGE)
    pen.fill("-12,1.2! -4,2.6 6,3.4 15,3! 9,6 0,7.2 -7,5", YELLOW)
    pen.flicks("-15,-4.4 -15.6,-2.4 -15.2,-0.2", 1.6, WHITE)
    pen.shape(body, "none", 0.9)
    pen.flicks("-8,0 -8,2 -6.6,4; -5,2 -4.6,4 -3,5.6; -1,3.4 -0.4,5 1,6.2", 0.6)
    _wing(pen.at(-0.8j, beat))
    pen.shape("-22.6,-4.6! -28.4,-1.2! -22.4,-0.8!", RED, 0.7)
    eye(pen, -19.8 - 3.8j, 1.1)


def cards() -> list[Card]:
    """8K, 8A, 8P1 and 8P2."""
    bright, animal = Card("8K", "pampas, moon", RED), Card("8A", "pampas, geese")
    first, second = Card("8P1", "pampas, junk"), Card("8P2", "pampas, junk")
    bright.pen.dot(50 + 48j, 33, WHITE, 1.2)
    _hill(bright.pen, "0,108! 24,93 54,88 80,93 100,104!")
    badge(bright.pen, 24.5 + 138j)
    _hill(animal.pen, "0,112! 20,101 46,98 76,104 100,116!")
    for place, beat in ((69 + 27j, 6), (33 + 50j, -4), (70 + 79j, 8)):
        _goose(animal.pen.at(place, 5, 0.86), beat)
    _hill(first.pen, "0,98! 20,83 46,77 76,84 100,104!")
    _hill(second.pen, "0,110! 26,88 58,79 82,82 100,92!")
    return [bright, animal, first, second]
