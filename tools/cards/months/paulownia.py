"""November: paulownia, and the phoenix."""

from ..geometry import blade, curve, polar, scallops, span
from ..motifs import badge, eye, spanning
from ..palette import BLACK, BLUE, CHARCOAL, RED, WHITE, YELLOW
from ..pen import Card, Pen, Plumage

_LEAF = (
    "6,0! -4,-22 6,-44 28,-54 50,-53 64,-44 66,-35! 80,-29 89,-14 98,0! 89,14 80,29 "
    "66,35! 64,44 50,53 28,54 6,44 -4,22"
)


def _foliage(pen: Pen, crown: complex, size: float) -> None:
    """Three leaves hanging from `crown`, merged into one mass."""
    pen.dot(crown + 2j, size * 0.36)
    for root, angle in ((-5, 170), (5, 12), (7j, 92)):
        leaf = spanning(pen, crown + root, crown + root + polar(size, angle))
        leaf.fill(_LEAF)
        leaf.flicks(
            (
                "8,0 50,1 92,0; 12,0 32,-22 56,-38; 12,0 32,22 56,38; 42,0 56,-13 74,-19; "
                "42,0 56,13 74,19; 10,0 11,-20 22,-40; 10,0 11,20 22,40"
            ),
            2.2,
            CHARCOAL,
        )


def _sprig(pen: Pen, course: str, tiers: int) -> None:
    stem = curve(course)
    pen.line(stem, 1.7)
    for index, (point, tangent) in enumerate(stem.stations(tiers + 2)[2:]):
        if index == tiers - 1:
            pen.shape(blade(point, point + tangent * 9, 5.4), BLUE, 0.8)
        for side in (-1, 1):
            end = point + tangent * polar(7, 62 * side)
            pen.line(span(point, end), 0.9)
            if index < tiers - 2:
                star = [end + polar(2.7 if i % 2 else 5.8, 36 * i - 90) for i in range(10)]
                pen.shape(scallops(star, 0.14), BLUE, 0.7)
                pen.dot(end, 1, YELLOW)
            else:
                pen.shape(blade((point + end) / 2, end + (end - point) * 0.5, 5.2), BLUE, 0.8)


def _phoenix_plumes(pen: Pen) -> None:
    for plume in (
        "54,56,8 77,68,11 86,90,11 81,118,0",
        "48,60,8 66,74,10 74,92,10 66,118,0",
        "42,62,8 56,78,10 62,94,10 52,116,0",
    ):
        pen.brush(plume, RED, 1)
        *_, (before, _), (spot, tangent), _, _ = curve(plume).stations(7)
        pen.line(span(before - tangent * 2, spot, 0.06), 0.7)
        pen.shape(blade(spot + tangent * 7, spot - tangent * 4, 5.6), YELLOW, 0.6)
        pen.dot(spot, 1.3, BLUE, 0.5)


def _phoenix_wing(pen: Pen) -> None:
    pen.fill("44,56! 45,28 54,11 70,2! 100,0! 100,30! 60,60!")
    pen.feathers(Plumage("48,62 54,46 52,28", "98,70 106,40 104,4", 9, 13, 0.1), BLACK, 0.45, WHITE)
    pen.feathers(Plumage("47,58 51,42 52,26", "70,60 78,38 80,12", 7, 9, 0.1), BLACK, 0.45, WHITE)
    pen.feathers(Plumage("44,54 46,40 48,28", "59,54 64,37 65,17", 6, 7, 0.1), BLACK, 0.6, YELLOW)


def _phoenix(pen: Pen) -> None:
    _phoenix_plumes(pen)
    _phoenix_wing(pen)
    for hackle in (
        "46,66,7 50,86,9 46,100,6 38,112,0",
        "39,68,7 41,88,9 36,102,6 26,112,0",
        "33,68,7 32,86,9 26,99,6 14,107,0",
        "27,66,7 24,82,8 18,92,5 8,96,0",
    ):
        pen.brush(hackle, RED, 0.9)
    pen.flicks("50,80 48,94 43,105; 41,84 38,97 31,107; 32,84 28,95 20,103; 24,80 20,88 14,93", 0.8)
    pen.feathers(Plumage("45,50 36,55 27,54", "56,74 40,85 20,81", 7, 8, 0.08), YELLOW, 0.9)
    pen.feathers(Plumage("43,38 36,44 28,44", "54,62 40,73 23,70", 7, 7.5, 0.08), RED, 0.9)
    for crest in (
        "34,30,6 44,24,6 52,24,3.6 57,19,0",
        "30,29,6 37,19,6.4 46,16,3.6 50,10,0",
        "26,30,6 28,19,6.4 35,13,3.6 37,8,0",
        "23,33,5 19,25,5.6 21,18,3.4 19,12,0",
    ):
        pen.brush(crest, RED, 1)
    pen.shape(
        (
            "20,34! 25,27.5 34,25.5 43,30 47,40 49,54! 44,50! 43,58! 38,52! 35,59! 32,52! "
            "27,57! 26,48 21,43!"
        ),
        RED,
        1.1,
    )
    pen.shape("22,44! 18.5,51 20,57 24.5,56 26.5,50 26,45!", RED, 1)
    pen.shape("23,41! 13,43.5! 17,46 24,45!", YELLOW, 0.9)
    pen.shape("22,32! 14,33 9.4,38.5 9.6,46.5! 13,41.6 19,40.6 25,42! 24,37", YELLOW, 1)
    pen.flicks(
        "16,36.4 18,35.4 20,35.8; 38,40 41,44 42,49; 33,44 35,47 35,52; 41,33 44,37 45,43", 1
    )
    pen.shape("25,36! 29,31.6 35,31.4 41,33! 35.5,38 30,39", WHITE, 0.8)
    eye(pen, 31 + 35j, 3, YELLOW)
    pen.brush("23.5,35.5,0 29,31,2 36,30.6,1.8 44,31.6,0")


def cards() -> list[Card]:
    """11K, 11D, 11P1 and 11P2."""
    bright, double = Card("11K", "paulownia, phoenix"), Card("11D", "paulownia, double junk")
    first, second = Card("11P1", "paulownia, junk"), Card("11P2", "paulownia, junk")
    bright.pen.shape("0,140! 100,140! 100,163! 0,163!", YELLOW)
    _foliage(bright.pen, 42 + 118j, 33)
    _phoenix(bright.pen)
    badge(bright.pen, 75.5 + 138j)
    double.pen.shape("0,106! 100,106! 100,163! 0,163!", RED)
    for card, crown, sprigs in (
        (double, 50 + 85j, ("32,72 23,54 21,32", "50,76 51,48 50,20", "68,72 77,54 79,34")),
        (first, 49 + 91j, ("32,80 23,62 20,42", "48,82 46,52 48,22", "66,80 76,56 78,28")),
        (second, 51 + 94j, ("34,82 24,56 22,26", "52,84 53,60 51,34", "69,82 78,66 80,46")),
    ):
        for course in sprigs:
            _sprig(card.pen, course, 4)
        _foliage(card.pen, crown, 42)
    return [bright, double, first, second]
