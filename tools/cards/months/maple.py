"""October: maple, and the stag looking back."""

from ..geometry import Knot, parse, points_of, polar, sliver, through
from ..motifs import ribbon
from ..palette import BLACK, CHARCOAL, ORANGE, RED, WHITE, YELLOW
from ..pen import Card, Pen

_LOBES = ((-138, 13), (-92, 17.5), (-46, 20), (0, 22), (46, 20), (92, 17.5), (138, 13))
_COLOURS = (RED, BLACK, RED, YELLOW, BLACK, RED, YELLOW)


def _leaf(pen: Pen, colour: str) -> None:
    knots = [Knot(4j, corner=True)]
    for angle, length in _LOBES:
        axis = polar(length, angle - 90)
        knots += [Knot(axis * (0.68 - 0.16j)), Knot(axis, corner=True), Knot(axis * (0.68 + 0.16j))]
        if angle != _LOBES[-1][0]:
            knots.append(Knot(polar(11.4 - abs(angle + 23) / 34, angle - 67), corner=True))
    pen.brush("0,0,1.3 0.6,8,1.1 3.4,15,1")
    pen.shape(through(knots, closed=True), colour, 1)
    for angle, length in _LOBES:
        vein = sliver(0j, polar(length * 0.82, angle - 90), 0.7)
        pen.fill(vein, CHARCOAL if colour == BLACK else BLACK)


def _fall(pen: Pen, places: str, scale: float) -> None:
    """Scatters leaves; the third number of each place is the way the leaf points."""
    for index, place in enumerate(parse(places)):
        _leaf(pen.at(place.point, place.width, scale), _COLOURS[index % len(_COLOURS)])


def _stag_body(pen: Pen) -> None:
    pen.shape(
        (
            "30,120! 33,134 34,138 34,150! 36.6,150! 37.4,137 39,122!; "
            "54,120! 58,130 61,136 58,150! 60.6,150! 65,136! 64,122!"
        ),
        ORANGE,
        1,
    )
    pen.shape("69,104! 74,102 79,97! 78,105 72,110!", ORANGE, 0.9)
    body = (
        "22,78! 18.5,88 15.5,100 16,112 21,121 22.5,133 22,137 22.5,151! 25.2,151! 26.2,137 "
        "27,132 30,124! 42,125.5 55,122! 60,128 68,135 70,139 70,151! 72.7,151! 73.6,140 "
        "74.6,134! 72,128 74,117 72,106 63,100.5 50,102 39,101 33.5,96 32.5,89 35,83!"
    )
    pen.fill(body, ORANGE)
    pen.fill("30,124! 42,125.5 55,122! 53,118.5 42,121.5 31,120", WHITE)
    pen.fill(
        (
            "22,80! 18.5,88 15.5,100 16,112 20,119! 20,112! 22,113! 20,105! 22.5,106! 20.6,98! "
            "23,99! 22,91"
        ),
        YELLOW,
    )
    pen.shape(body, "none", 1.1)
    pen.brush("32,90,0 33.6,98,1.8 40,102.4,2.4 51,103,2.4 63,101.6,2.2 71,106,0")
    pen.flicks(
        (
            "31,108 32.5,116 29.5,125; 58,109 54.5,116 56,123; 27,88 26,92 27,96; "
            "29.5,93 29,97 31,101; 25,97 24.6,101 26,105; 66,122 67,127 70,131"
        ),
        1,
    )
    for index, spot in enumerate(
        points_of(
            "37,107 43,108 49,108 55,107 61,106.5 66.5,108.5 39.5,113 45.5,113.5 51,113 "
            "62,112.5 68,114.5 36,117 60,118 65,119 27,111"
        )
    ):
        pen.dot(spot, (1.5, 1.2, 1.35)[index % 3], WHITE)
    for foot in points_of("23.8,151 35.3,150 59.3,150 71.3,151"):
        pen.at(foot).fill("-1.9,-1! 1.9,-1! 2,3.6! -3.4,3.6!")


def _stag_head(pen: Pen) -> None:
    pen.brush(
        "28,72,2.6 22,63,2.3 18,53,1.9 20,42,0; 24,66,2 18,65,1.5 13,61,0; "
        "19,56,1.8 24,52,1.4 26,46,0; 18.4,53,1.6 14,50,1.2 12,45,0; "
        "32,71,2.6 35,62,2.3 36,52,1.9 32,42,0; 34,66,2 40,64,1.5 44,59,0; "
        "35.6,57,1.8 31,54,1.3 29,50,0; 36,53,1.6 40,49,1.2 41,44,0"
    )
    pen.shape("22,78 26,72 33,71 39,74.5 44,78.5 50,81 50,85 45,87 38,87 31,87.5 25,85", ORANGE, 0)
    pen.fill("49,85! 45,87 38,87 32,87.5! 36,84.6 43,84.4", WHITE)
    pen.line("22,78 26,72 33,71 39,74.5 44,78.5 50,81 50,85 45,87 38,87 31,87.5 26.5,85", 1.1)
    pen.shape("25.5,78! 17,77 10.5,69.5! 19,69 26,73.5!", ORANGE, 1)
    pen.flicks("23.5,75.5 18,73.5 13.5,71", 2.2, RED)
    pen.fill("47.5,79.6! 51,81 50.8,83.8! 48.2,82.6")
    pen.flicks("49.5,85 45,84.6 41,83.6; 31,75.6 35,74.6 39,77", 0.9)
    pen.fill("31.8,77.6! 35.4,76.3 39,79.8! 34.6,80.2")
    pen.dot(35.6 + 77.7j, 0.6, WHITE)


def cards() -> list[Card]:
    """10A, 10R, 10P1 and 10P2."""
    animal, strip = Card("10A", "maple, deer"), Card("10R", "maple, blue ribbon")
    first, second = Card("10P1", "maple, junk"), Card("10P2", "maple, junk")
    animal.pen.shape("100,0! 100,163! 80,163! 85,140 84,112 87,84 83,52 85,24 82,0!", YELLOW)
    animal.pen.flicks(
        "90,150 89,136 91,122; 88,118 89,106 92,96; 91,90 90,78 88,68; 86,154 87,149 88,144", 1.3
    )
    _fall(animal.pen, "24,19,200 52,18,150 78,24,210 60,42,170 80,56,140 70,76,180", 0.94)
    _stag_body(animal.pen)
    _stag_head(animal.pen)
    _fall(strip.pen, "74,30,20 22,42,-30 22,94,-120 78,70,70 72,124,140 32,132,200", 1.16)
    ribbon(strip.pen, 49 + 76j, -11, "청단")
    _fall(first.pen, "34,36,-20 68,52,40 31,74,-80 66,92,100 33,114,210 65,130,150", 1.24)
    _fall(second.pen, "66,36,25 32,52,-45 66,74,120 31,92,-110 68,114,70 38,128,190", 1.24)
    return [animal, strip, first, second]
