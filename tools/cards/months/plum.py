"""February: plum blossom, and the bush warbler."""

from ..geometry import lobes, points_of, polar, scallops, span, unit
from ..motifs import cloud, eye, ribbon, twig
from ..palette import BLACK, GREEN, ORANGE, RED, WHITE, YELLOW
from ..pen import Card, Pen, Plumage


def _shoots(pen: Pen, courses: str) -> None:
    """Straight young wood, with buds on alternate sides of its last stretch."""
    twig(pen, courses, 3.6, 1.1)
    for course in courses.split(";"):
        *_, before, tip = points_of(course)
        back = unit(before - tip)
        for offset, radius in ((3, 2.3), (11 + 3j, 2.9), (19 - 3.3j, 3.1)):
            pen.dot(tip + back * (offset + 1.2), radius * 0.9)
            pen.dot(tip + back * offset, radius, RED, 0.8)


def _blossoms(pen: Pen, places: str) -> None:
    for index, centre in enumerate(points_of(places)):
        flower = pen.at(centre, 29 * index, (1.24, 1.04, 1.14)[index % 3])
        notches = [polar(6.6, 72 * i) for i in range(5)]
        flower.shape(lobes(notches, 0.76), RED, 1)
        for notch in notches:
            flower.line(span(notch, notch * 0.6))
        for i in range(10):
            flower.line(span(0j, polar(5.4 if i % 2 else 4, 36 * i)), 0.7, YELLOW)
        for i in range(5):
            flower.dot(polar(5.6, 72 * i + 36), 0.75, YELLOW)
        flower.dot(0j, 2.2, YELLOW, 0.6)


def _bough(pen: Pen, outline: str) -> None:
    """Old plum wood: straight runs with a knuckle at every turn."""
    pen.shape(scallops(points_of(outline), -0.06), BLACK, 2.6)


def _warbler(pen: Pen) -> None:
    pen.line("46,98 44,106! 42,112; 56,99 57,105! 53,113", 1.5)
    pen.feathers(Plumage("66,88 68,86", "84,113 92,103", 3, 6), GREEN, 0.9)
    body = (
        "22,61! 26,55.5 34,53 42,56 49,62 60,69 70,81 76,94! 67,98 54,102 40,99 29.5,90 "
        "24.5,79 24,71 21.5,66.5!"
    )
    pen.shape(body, GREEN, 0)
    pen.fill(
        (
            "21.5,66.5! 29,68 35,72 39,79 45,87 56,93 71,96.5! 67,98 54,102 40,99 29.5,90 "
            "24.5,79 24,71"
        ),
        YELLOW,
    )
    pen.shape(body, "none", 1.2)
    pen.feathers(Plumage("46,80 51,73 56,70", "68,96 80,95 76,87", 6, 5, -0.04), GREEN, 0.9)
    pen.feathers(Plumage("42,76 47,70 52,67", "55,92 65,89 69,81", 5, 6), GREEN, 0.8)
    pen.feathers(Plumage("41,73 44,69 49,66", "47,85 55,82 60,74", 4, 6), GREEN, 0.8)
    pen.fill("39,72 42,66 49,64 52,69 48,74 42,76", GREEN)
    pen.flicks("42,68 40,75 45,84; 36,57 41,59 44,64; 40,63 43,65 45,68; 45,71 48,74 52,74", 0.9)
    pen.flicks(
        (
            "28,76 29,80 31,83; 32,80 33,84 36,87; 31,87 34,91 37,93; 38,89 41,93 45,95; "
            "46,96 50,98 55,98"
        ),
        1.1,
        ORANGE,
    )
    pen.shape(
        "23.5,60.4! 18,59.6 12,60.4! 22.5,64.2!; 22.5,64.2! 13.5,65.4! 18,66.8 23,67!", ORANGE, 0.8
    )
    pen.flicks("25,59.5 31,56.8 39,61", 1.5, YELLOW)
    pen.flicks("23,63.5 31,63 40,65", 1.5)
    pen.dot(30 + 62.3j, 3.2, WHITE)
    eye(pen, 30 + 62.3j, 2.6, RED)
    pen.line(
        "39,115 41.5,111! 45,115; 42,111 42,116; 50,117 53,112.5! 57,117; 53,113 53.5,118",
        1.2,
        ORANGE,
    )


def _animal() -> Card:
    card = Card("2A", "plum, warbler")
    pen = card.pen
    cloud(pen, "0,0 100,0 100,27 85,30 71,25 58,28 44,22 30,24 16,19 0,21", "24,13 54,16 80,18")
    _shoots(pen, "76,124 81,80 84,38; 17,114 14,96 13,76; 66,124 42,140 12,150")
    twig(pen, "81,78 70,60 56,40; 32,116 27,122 22,130", 2.4, 1)
    _bough(pen, "98,160 80,147 66,127 40,118 20,117 4,106 22,112 42,112 71,117 85,131 98,135")
    _blossoms(pen, "62,47 22,130 51,141 80,133")
    _warbler(pen)
    return card


def _ribbon() -> Card:
    card = Card("2R", "plum, red poem ribbon")
    pen = card.pen
    _shoots(pen, "22,128 17,80 15,16; 72,88 77,50 76,10; 40,122 64,136 91,144")
    _bough(pen, "3,140 20,123 38,117 54,92 76,82 97,60 80,89 60,99 46,124 27,134 12,160 3,160")
    _blossoms(pen, "77,48 19,56 80,98 54,139 19,100 80,121")
    ribbon(pen, 48 + 72j, -9, "홍단")
    return card


def cards() -> list[Card]:
    """2A, 2R, 2P1 and 2P2."""
    first, second = Card("2P1", "plum, junk"), Card("2P2", "plum, junk")
    _shoots(
        first.pen,
        "45,112 48,70 53,11; 24,128 21,90 19,38; 68,100 74,70 81,28; 44,122 66,136 91,143",
    )
    _bough(
        first.pen, "3,138 21,124 36,121 46,105 66,98 97,84 70,105 54,112 46,131 28,138 18,160 3,160"
    )
    _blossoms(first.pen, "48,50 22,78 75,68 56,133 44,96 78,108")
    _shoots(
        second.pen,
        "72,126 75,70 73,12; 50,108 45,70 36,20; 28,98 19,76 12,48; 66,128 42,141 10,146",
    )
    _bough(
        second.pen,
        "97,160 80,160 70,139 55,128 45,111 26,101 3,98 29,94 51,103 63,119 79,124 97,143",
    )
    _blossoms(second.pen, "75,52 43,60 45,139 76,96 24,105 56,82")
    return [_animal(), _ribbon(), first, second]
