"""February: plum blossom, and the bush warbler."""

from ..geometry import lobes, points_of, polar, scallops
from ..motifs import cloud, eye, ribbon, twig
from ..palette import BLACK, GREEN, ORANGE, RED, WHITE, YELLOW
from ..pen import Card, Pen, Plumage


def _blossoms(pen: Pen, places: str, buds: str) -> None:
    for bud in points_of(buds):
        pen.dot(bud + 1.1j, 2.4)
        pen.dot(bud, 2.7, RED, 0.8)
    for index, centre in enumerate(points_of(places)):
        flower = pen.at(centre, 29 * index, (1.1, 0.92, 1.0)[index % 3])
        notches = [polar(6.6, 72 * i) for i in range(5)]
        flower.shape(lobes(notches, 0.9), RED, 1)
        for notch in notches:
            flower.line(scallops([notch, notch * 0.6], 0, closed=False), 0.7)
        for i in range(10):
            stamen = [0j, polar(5.8 if i % 2 else 4.2, 36 * i)]
            flower.line(scallops(stamen, 0, closed=False), 0.7, YELLOW)
        flower.dot(0j, 2.2, YELLOW, 0.6)


def _bough(pen: Pen, outline: str) -> None:
    """Old plum wood: straight runs with a knuckle at every turn."""
    pen.shape(scallops(points_of(outline), -0.06), BLACK, 1)


def _warbler(pen: Pen) -> None:
    pen.line("46,98 44,106! 42,112; 56,99 57,105! 53,113", 1.5)
    pen.feathers(Plumage("66,88 68,86", "84,113 92,103", 3, 6), GREEN, 0.9)
    body = """22,61! 26,55.5 34,53 42,56 49,62 60,69 70,81 76,94! 67,98 54,102 40,99 29.5,90
        24.5,79 24,71 21.5,66.5!"""
    pen.shape(body, GREEN, 0)
    pen.fill("""21.5,66.5! 29,68 35,72! 34,74! 39,77! 38,79! 44,86 56,93 71,96.5! 67,98 54,102
        40,99 29.5,90 24.5,79 24,71""", YELLOW)
    pen.shape(body, "none", 1.2)
    pen.feathers(Plumage("46,80 51,73 56,70", "68,96 80,95 76,87", 6, 5, -0.04), BLACK, 0.6, GREEN)
    pen.feathers(Plumage("42,76 47,70 52,67", "55,92 65,89 69,81", 5, 6), GREEN, 0.8)
    pen.feathers(Plumage("41,73 44,69 49,66", "47,85 55,82 60,74", 4, 6), GREEN, 0.8)
    pen.fill("39,72 42,66 49,64 52,69 48,74 42,76", GREEN)
    pen.flicks("42,68 40,75 45,84; 36,57 41,59 44,64; 40,63 43,65 45,68; 45,71 48,74 52,74", 0.9)
    pen.flicks("""28,76 29,80 31,83; 32,80 33,84 36,87; 31,87 34,91 37,93; 38,89 41,93 45,95;
        46,96 50,98 55,98""", 1.1, ORANGE)
    pen.shape("23.5,60! 18,58.6 12,59! 22.5,64.2!; 22.5,64.2! 13.5,66! 18,67.4 23,67.4!", ORANGE, 0.8)
    pen.flicks("25,59.5 31,56.8 39,61", 1.5, YELLOW)
    pen.flicks("23,63.5 31,63 40,65", 1.5)
    pen.dot(30 + 62.3j, 3.2, WHITE)
    eye(pen, 30 + 62.3j, 2.6, RED)
    pen.line("39,115 41.5,111! 45,115; 42,111 42,116; 50,117 53,112.5! 57,117; 53,113 53.5,118", 1.2, ORANGE)


def _animal() -> Card:
    card = Card("2A", "plum, warbler")
    pen = card.pen
    cloud(pen, "0,0 100,0 100,27 85,30 71,25 58,28 44,22 30,24 16,19 0,21", "24,13 54,16 80,18")
    twig(pen, "72,122 76,80 79,38; 16,112 12,80 13,38; 56,124 44,138 28,152; 84,130 88,90 90,62", 2.4)
    _bough(pen, "98,158 80,146 66,126 40,118 20,117 4,104 22,111 42,111 71,117 85,132 98,137")
    _blossoms(pen, "72,51 23,131 51,143 79,132", "13,41 17,50 11,88 90,66 80,37 33,150 86,78")
    _warbler(pen)
    return card


def _ribbon() -> Card:
    card = Card("2R", "plum, red poem ribbon")
    pen = card.pen
    twig(pen, "22,128 17,80 16,24; 72,88 76,50 74,12; 44,116 66,134 90,140; 84,76 88,56 90,40", 2.6)
    _bough(pen, "3,140 20,123 38,117 54,92 76,82 97,60 80,89 60,99 46,124 27,134 12,160 3,160")
    _blossoms(pen, "76,31 19,62 80,104 61,143 19,104", "16,22 20,35 73,13 90,44 88,141 79,134 72,56")
    ribbon(pen, 48 + 72j, -9, "홍단")
    return card


def cards() -> list[Card]:
    """2A, 2R, 2P1 and 2P2."""
    first, second = Card("2P1", "plum, junk"), Card("2P2", "plum, junk")
    twig(first.pen, "45,112 48,70 53,14; 24,128 21,90 22,44; 68,100 73,70 80,34; 50,120 70,135 90,138", 3)
    _bough(first.pen, "3,138 21,124 36,121 46,105 66,98 95,84 70,105 54,112 46,131 28,138 18,160 3,160")
    _blossoms(first.pen, "46,50 24,82 73,72 72,131 42,103", "54,16 48,28 21,45 26,57 80,36 74,48 89,139 88,88")
    twig(second.pen, "72,122 74,70 71,16; 48,108 40,70 30,24; 28,96 18,76 12,54; 62,130 42,141 14,143", 3)
    _bough(second.pen, "97,160 80,160 70,139 55,128 45,111 26,101 7,98 29,94 51,103 63,119 79,124 97,143")
    _blossoms(second.pen, "74,50 36,58 30,137 72,99 23,101", "70,17 76,28 29,24 37,36 12,55 19,69 13,144 79,74")
    return [_animal(), _ribbon(), first, second]
