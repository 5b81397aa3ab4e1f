"""August: the pampas hill, the full moon and the geese."""

from ..geometry import curve, polar, sliver
from ..motifs import badge, eye
from ..palette import BLACK, CHARCOAL, ORANGE, RED, WHITE, YELLOW
from ..pen import Card, Pen, Plumage


def _hill(pen: Pen, ridge: str) -> None:
    pen.fill(f"{ridge} 100,163! 0,163!")
    for row, depth in enumerate((24, 43, 62, 80)):
        for root, _ in curve(ridge).stations(7 - row % 2):
            for angle, length in ((-112, 13), (-88, 18), (-62, 17)):
                foot = root + depth * 1j
                if foot.imag < 168:
                    pen.fill(sliver(foot, foot + polar(length, angle), 0.7, 0.14), CHARCOAL)


def _goose(pen: Pen) -> None:
    pen.feathers(Plumage("0,0 -2,-5 -4,-10", "7,-8 5,-16 0,-24", 5, 4.2), BLACK, 0.4, WHITE)
    pen.feathers(Plumage("11,3 11,2", "22,7 23,2", 3, 3.4), BLACK, 0.4)
    pen.shape(
        "-23,-3.6! -20,-6 -16.5,-5.2 -12,-2.6 -5,-2 5,-1.6 16,2.4! 9,6.6 0,8 -7,5.4 -12,1.4 -18,-0.8 -23,-1!",
        ORANGE,
        0.9,
    )
    pen.flicks("-8,2.6 1,6 12,4", 2.4, YELLOW)
    pen.flicks("-14,-3.6 -14.8,-2 -14.6,0.2", 1.6, WHITE)
    pen.feathers(Plumage("3,2 2,-4 3,-10", "13,-2 18,-10 22,-22", 7, 4.2, 0.04), RED, 0.7)
    pen.feathers(Plumage("-1,2 -2,-3 1,-9", "7,0 9,-7 12,-16", 5, 3.8), ORANGE, 0.6)
    pen.fill("-4,1! -3,-6 2,-11! 2.6,-5 2,2!", ORANGE)
    pen.brush("-4.4,1,0 -3,-7,1.6 5,-15,1.9 22,-22.5,0")
    pen.shape("-22.5,-4! -28.5,-1.4! -22.5,-0.8!", RED, 0.7)
    eye(pen, -19.6 - 3.4j, 1.2)


def cards() -> list[Card]:
    """8K, 8A, 8P1 and 8P2."""
    bright, animal = Card("8K", "pampas, moon", RED), Card("8A", "pampas, geese")
    first, second = Card("8P1", "pampas, junk"), Card("8P2", "pampas, junk")
    bright.pen.dot(50 + 48j, 33, WHITE, 1.2)
    _hill(bright.pen, "0,108! 24,93 54,88 80,93 100,104!")
    badge(bright.pen, 24.5 + 138j)
    _hill(animal.pen, "0,114! 24,99 54,94 80,99 100,110!")
    for place, turn in ((69 + 31j, 6), (35 + 53j, 8), (68 + 79j, 4)):
        _goose(animal.pen.at(place, turn, 0.92))
    _hill(first.pen, "0,98! 20,83 46,77 76,84 100,104!")
    _hill(second.pen, "0,110! 26,88 58,79 82,82 100,92!")
    return [bright, animal, first, second]
