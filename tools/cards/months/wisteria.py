"""April: black wisteria, and the cuckoo crossing the moon."""

from ..motifs import eye, frond, ribbon
from ..palette import BLACK, ORANGE, RED, WHITE, YELLOW
from ..pen import Card, Pen, Plumage

_TENDRIL = (
    "0,0,1.5 3,-22,1.3 -2,-42,1.2 -9,-47,1.1 -12,-41,1 -6,-38,1 0,-48,0.9 -3,-60,0.8 -9,-62,0"
)


def _cuckoo(pen: Pen) -> None:
    pen.feathers(Plumage("46,104 40,107 38,116", "63,116 64,130 57,147", 7, 6, -0.06), ORANGE, 0.8)
    pen.shape("33,103! 32,114 38,126 47,137! 46,126 52,116 52,106!", ORANGE, 0.9)
    pen.brush("33,108,1 34.5,118,2.6 42,131,2.4 56,146,0")
    pen.flicks("39,113 42,117 47,118; 39,119 42,123 46,124", 1)
    pen.feathers(Plumage("60,103 60,101", "86,119 91,112 90,104", 4, 6), ORANGE, 0.8)
    pen.flicks("82,104 83,110 79,115; 76,103 77,108 74,112", 1.6)
    body = "18,94! 22,89.5 29,88.5 36,92 50,95 62,99 71,104! 62,109 48,111 34,108 25,102 18.5,98.5!"
    pen.fill(body, ORANGE)
    pen.fill("18.5,98.5! 28,99 40,102 56,104 69,105! 62,109 48,111 34,108 25,102", YELLOW)
    pen.shape(body, "none")
    pen.flicks(
        (
            "33,101.5 33,104 35,107; 38,103 38,106 40,108.5; 43,104 43,107 45,109.5; "
            "48,104.5 48,107 50,109.5; 53,105 53,107 55,109; 58,105.5 58,107 59.5,108.5"
        ),
        1,
    )
    pen.feathers(Plumage("48,98 45,88 47,77", "66,93 75,79 83,58", 8, 6, 0.04), ORANGE, 0.8)
    pen.feathers(Plumage("43,98 41,88 44,79", "56,95 60,83 66,68", 6, 5.4), YELLOW, 0.7)
    pen.fill("36,96! 37,85 43,75 54,68! 50,78 50,88 47,98!", ORANGE)
    pen.brush("36,95,0.6 37.5,84,2 45,73,3 62,64,2.4 84,57,0")
    pen.flicks("41,85 44,86 47,84; 41,90 44,91 47,89; 44,80 47,80 49,78; 27,90 32,92 35,96", 1)
    pen.shape("19.5,92.6! 14,92.6 9,95! 19,96.5!; 19,96.5! 11,99! 19.5,99.4!", BLACK, 0.4)
    pen.dot(24.3 + 94.2j, 2.8, RED)
    eye(pen, 24.3 + 94.2j, 2, WHITE)


def cards() -> list[Card]:
    """4A, 4R, 4P1 and 4P2."""
    animal, strip = Card("4A", "wisteria, cuckoo"), Card("4R", "wisteria, red ribbon")
    first, second = Card("4P1", "wisteria, junk"), Card("4P2", "wisteria, junk")
    animal.pen.shape(
        ("58,68! 36,71 20,88 17,113 30,138 54,149 77,143 91,125! 74,134 54,132 39,119 34,99 41,80"),
        RED,
    )
    for course, pairs in (
        ("20,0 16,30 17,60", 10),
        ("42,0 38,24 39,48", 8),
        ("60,0 62,22 60,44", 7),
        ("80,0 84,20 83,40", 7),
    ):
        frond(animal.pen, course, pairs, 11.5)
    _cuckoo(animal.pen.at(50 + 102j, 7).at(-48.5 - 100j))
    for card, courses in (
        (strip, ("30,162 17,106 21,36", "48,162 54,130 50,100", "66,162 82,100 71,22")),
        (first, ("36,162 21,118 19,60", "48,162 43,96 54,24", "60,162 77,120 77,72")),
        (second, ("34,162 24,100 23,30", "52,162 51,124 47,78", "68,162 78,110 72,46")),
    ):
        for course in courses:
            top = float(course.rpartition(",")[2])
            frond(card.pen, course, round((162 - top) / 6.8), 14.5)
    first.pen.at(77 + 78j, 9).brush(_TENDRIL)
    second.pen.at(47 + 78j, -2, flip=True).brush(_TENDRIL)
    ribbon(strip.pen, 48 + 78j, -10)
    return [animal, strip, first, second]
