"""November: paulownia, and the phoenix."""

from ..geometry import blade, curve, polar, scallops
from ..motifs import badge, eye, spanning
from ..palette import BLACK, BLUE, CHARCOAL, RED, WHITE, YELLOW
from ..pen import Card, Pen, Plumage

_LEAF = """6,0! -4,-20 6,-42 30,-50 52,-48 63,-42! 66,-31 82,-22 92,-8 102,0! 92,8 82,22 66,31
    63,42! 52,48 30,50 6,42 -4,20"""


def _foliage(pen: Pen, crown: complex, size: float) -> None:
    """Three leaves hanging from `crown`, merged into one mass."""
    for root, angle in ((-7, 158), (7, 24), (5j, 92)):
        leaf = spanning(pen, crown + root, crown + root + polar(size, angle))
        leaf.fill(_LEAF)
        leaf.flicks("""8,0 50,1 92,0; 12,0 32,-22 56,-38; 12,0 32,22 56,38; 42,0 56,-13 74,-19;
            42,0 56,13 74,19; 10,0 11,-20 22,-40; 10,0 11,20 22,40""", 2.2, CHARCOAL)


def _sprig(pen: Pen, course: str, tiers: int) -> None:
    stem = curve(course)
    pen.line(stem, 1.4)
    for index, (point, tangent) in enumerate(stem.stations(tiers + 2)[2:]):
        if index == tiers - 1:
            pen.shape(blade(point, point + tangent * 8, 4.8), BLUE, 0.8)
        for side in (-1, 1):
            end = point + tangent * polar(7, 62 * side)
            pen.line(scallops([point, end], 0, closed=False), 0.9)
            if index < tiers - 2:
                star = [end + polar(2.2 if i % 2 else 5.2, 36 * i - 90) for i in range(10)]
                pen.shape(scallops(star, 0.14), BLUE, 0.7)
                pen.dot(end, 1, YELLOW)
            else:
                pen.shape(blade((point + end) / 2, end + (end - point) * 0.4, 4.4), BLUE, 0.8)


def _phoenix_plumes(pen: Pen) -> None:
    for plume in (
        "50,56,7 72,62,9 86,78,8 88,100,0",
        "46,60,7 66,72,9 76,90,8 72,110,0",
        "40,62,7 54,78,9 60,94,8 54,110,0",
    ):
        pen.brush(plume, RED, 1)
    pen.flicks("66,60 82,72 87,92; 60,67 73,84 73,104; 50,72 58,88 56,104", 1.3, YELLOW)
    wing = Plumage("48,62 54,46 52,28", "94,70 104,40 100,4", 9, 13, 0.1)
    pen.feathers(wing, BLACK, 0.7, WHITE)
    pen.fill("44,56! 45,28 54,11 70,2! 100,0! 98,10! 70,26 60,56!")
    pen.feathers(Plumage("47,58 51,42 52,26", "70,60 78,38 80,12", 7, 9, 0.1), BLACK, 0.7, WHITE)
    pen.feathers(Plumage("46,54 48,40 50,28", "59,54 64,37 65,17", 6, 6.5, 0.1), BLACK, 0.6, YELLOW)


def _phoenix(pen: Pen) -> None:
    _phoenix_plumes(pen)
    pen.feathers(Plumage("44,62 34,68 26,66", "50,92 34,101 16,94", 6, 9, 0.1), RED, 0.9)
    pen.feathers(Plumage("45,50 36,55 27,54", "56,74 40,85 20,81", 7, 8, 0.08), YELLOW, 0.9)
    pen.feathers(Plumage("43,38 36,44 28,44", "54,62 40,73 23,70", 7, 7.5, 0.08), RED, 0.9)
    pen.shape("""22,32! 17,25 18,17! 23,22! 24,14 30,9! 31,18! 36,12 44,11! 40,19! 46,17 53,20!
        45,25 42,32!""", RED, 1)
    pen.shape("""20,34! 25,27.5 34,25.5 43,30 47,40 49,54! 44,50! 43,58! 38,52! 35,59! 32,52!
        27,57! 26,48 21,43!""", RED, 1.1)
    pen.shape("22,44! 18.5,51 20,57 24.5,56 26.5,50 26,45!", RED, 1)
    pen.shape("23,41! 13,43.5! 17,46 24,45!", YELLOW, 0.9)
    pen.shape("22,32! 14,33 9.4,38.5 9.6,46.5! 13,41.6 19,40.6 25,42! 24,37", YELLOW, 1)
    pen.flicks("16,36.4 18,35.4 20,35.8; 38,40 41,44 42,49; 33,44 35,47 35,52; 41,33 44,37 45,43", 1)
    pen.shape("25,36! 29,31.6 35,31.4 41,33! 35.5,38 30,39", WHITE, 0.8)
    eye(pen, 31 + 35j, 3, YELLOW)
    pen.brush("23.5,35.5,0 29,31,2 36,30.6,1.8 44,31.6,0")


def cards() -> list[Card]:
    """11K, 11D, 11P1 and 11P2."""
    bright, double = Card("11K", "paulownia, phoenix"), Card("11D", "paulownia, double junk")
    first, second = Card("11P1", "paulownia, junk"), Card("11P2", "paulownia, junk")
    bright.pen.shape("0,140! 100,140! 100,163! 0,163!", YELLOW)
    _foliage(bright.pen, 44 + 117j, 33)
    _phoenix(bright.pen)
    _sprig(bright.pen, "18,122 15,112 14,104", 1)
    badge(bright.pen, 75.5 + 138j)
    double.pen.shape("0,106! 100,106! 100,163! 0,163!", RED)
    for card, crown, sprigs in (
        (double, 50 + 85j, ("34,80 24,58 21,34", "50,80 51,50 50,20", "66,80 76,58 79,36")),
        (first, 49 + 91j, ("32,86 22,64 20,42", "48,86 46,54 48,22", "64,86 75,60 78,30")),
        (second, 51 + 94j, ("36,88 24,58 22,26", "52,88 53,62 51,34", "68,88 78,70 80,48")),
    ):
        for course in sprigs:
            _sprig(card.pen, course, 4)
        _foliage(card.pen, crown, 42)
    return [bright, double, first, second]
