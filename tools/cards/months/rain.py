"""December: willow in the rain, the man with the umbrella, the swallow and the storm."""

from ..geometry import curve, points_of, polar, scallops, sliver, span
from ..motifs import badge, eye, ribbon, twig
from ..palette import BLUE, CHARCOAL, GREEN, ORANGE, RED, WHITE, YELLOW
from ..pen import Card, Pen, Plumage


def _willow(pen: Pen, boughs: str, girth: float) -> None:
    """Shaggy masses that hang along curves: a solid core with long leaves dripping from it."""
    for text in boughs.split(";"):
        twig(pen, text, girth * 2.2, girth * 0.8)
        course = curve(text)
        tiers = round(abs(course.segments[-1][3] - course.segments[0][0]) / 9) + 1
        stations = course.stations(tiers)
        for index, (point, tangent) in enumerate(stations):
            half = girth * (1 - 0.62 * index / (tiers - 1))
            for across in (-1, -0.4, 0.2, 1) if index == tiers - 1 else (-1, 1):
                root = point + tangent * complex(-6, across * half * 0.8)
                length = 27 - 7 * abs(across) + 2 * (index % 2)
                tip = root + tangent * polar(length, across * 13)
                pen.fill(sliver(root, tip, 3.6, -across * 0.05))
        for index, (point, tangent) in enumerate(stations[1:-1]):
            root = point + (2 if index % 2 else -2)
            pen.fill(sliver(root, root + tangent * 14, 0.6), CHARCOAL)


def _drizzle(pen: Pen, drops: str) -> None:
    for drop in points_of(drops):
        pen.fill(sliver(drop, drop - 3 + 17j, 0.7))


def _umbrella(pen: Pen) -> None:
    """Tipped back, so that the ribs of its underside frame the man's head."""
    dome = "-29,0! -17,-13 0,-18 17,-13 29,0! 17,7 0,9 -17,7"
    pen.shape(dome, GREEN, 2.8, WHITE)
    pen.shape("-3,-16! -2,-22! 2,-22! 3,-16!", YELLOW, 0.8)
    pen.shape(dome, GREEN)
    for point, _ in curve("-29,0 -16,-3.6 0,-4.6 16,-3.6 29,0").stations(11)[1:-1]:
        pen.line(span(-18j, point, point.real / 240), 0.6)
    pen.shape("-29,0! -16,-3.6 0,-4.6 16,-3.6 29,0! 17,7 0,9 -17,7", YELLOW, 0.9)
    for point, _ in curve("-29,0 -17,7 0,9 17,7 29,0").stations(12):
        pen.line(span(-3j, point), 0.45)


def _robe(pen: Pen) -> None:
    for foot in (55 + 146j, 73 + 148j):
        clog = pen.at(foot)
        clog.shape("-7,0! -3,-3 0,-7! 5,-7! 5,0!", WHITE, 0.8)
        clog.fill(
            "-8,0! 6,0! 6,2! 4.5,2! 4.5,6! 2.5,6! 2.5,2! -3.5,2! -3.5,6! -5.5,6! -5.5,2! -8,2!"
        )
    pen.shape("55,118! 51,132 53,141! 62,141! 66,132! 70,143! 80,143! 83,133 79,118!", BLUE, 1)
    pen.flicks("57,128 56,134 58,140; 76,130 77,136 75,142", 0.9)
    pen.shape(
        "60,84! 70,82 78,88 83,102 85,118 91,132! 78,133 64,130 51,131! 53,116 52,100 54,90",
        RED,
        1.2,
    )
    pen.shape("56,89! 48,96 43,99! 42,110 46,123! 53,120 58,108!", RED, 1.1)
    pen.shape("58,84.5! 62,92! 70,82.5! 66,81!", WHITE, 0.8)
    pen.shape("73,88 79,97 79,112 73,125! 63,122 57,113 55,101! 64,100 68,93", RED, 1.2)
    pen.brush("55,101,1.6 56.6,113,2.6 63,122,1.2", YELLOW, 0.6)
    pen.flicks(
        (
            "74,96 72,103 64,106; 76,104 73,112 67,116; 81,116 82,124 85,130; "
            "47,103 47,111 49,118; 58,122 57,126 57,130"
        ),
        1.2,
    )
    for crest in (73 + 93j, 65 + 111j, 72 + 118j, 68 + 127j, 83 + 128j, 48 + 116j):
        pen.fill(scallops([crest + polar(2.2, 90 * i) for i in range(4)], 0.1), YELLOW)
    pen.line("60.7,55 49.2,111", 1.5)
    pen.shape("55,101.5! 51,99 48,100 48,104 51,105.6 55.4,105.4!", WHITE, 0.8)
    pen.line("48.2,101.8 51,101.8; 48.4,103.6 51,103.6", 0.4)


def _face(pen: Pen) -> None:
    """Drawn three-quarters on, looking down at the frog."""
    pen.shape("-5,-5! -6.2,-1 -6,3 -3.6,7.4 0,8.4 4.6,6 7,1 6.6,-5!", WHITE, 0.8)
    pen.fill(
        "-6.4,-3.4! -5.6,-10 -2,-16 4,-19 8.6,-16.6 7.4,-10 8.4,-3 7.4,3.6! 5,1.4 4,-3.4! -1,-4.4"
    )
    pen.shape("5,0! 6.6,-1.2 7.4,0.6 5.6,3.4!", WHITE, 0.5)
    pen.brush("7.6,-6,1.6 13,-5,2 17,2,0")
    pen.flicks("-5.6,-6 1,-7 7.6,-5", 0.9, YELLOW)
    pen.flicks("-5.6,-1.6 -4.4,-2.4 -3,-2; -1,-2 1,-2.7 3,-1.6", 0.8)
    pen.flicks("-5.4,0 -4.4,0.6 -3.2,0.1; -0.8,0.1 0.8,0.7 2.6,-0.1", 0.7)
    pen.line("-2.4,0 -3.4,3! -1.8,3.4", 0.4)
    pen.flicks("-2.6,4.2 -4.4,4.6 -5.8,6; -2,4.2 0.2,4.6 2,6", 0.7)
    pen.flicks("-3.2,5.7 -2.1,6 -0.8,5.7", 0.7, RED)
    pen.fill("-3,7.2! 0.4,7.6! -1,11 -3.4,13.6! -3,10")


def _frog(pen: Pen) -> None:
    pen.brush(
        (
            "-2,6,4.6 -9,6,3.4 -9.6,8,2.4 -6,13,2 -10,16,1.4; "
            "2,6,4.6 9,8,3.4 9,10,2.4 4,14,2 7,18,1.4; -3,-3,2.6 -8,-4,2 -9,-10,1.5; "
            "3,-3,2.6 8,-5,2 8,-11,1.5"
        ),
        ORANGE,
        0.7,
    )
    pen.line(
        (
            "-11.5,-12 -9,-10! -9,-13.4; -9,-10 -6.8,-12.4; 5.6,-13 8,-11! 8.4,-14.2; "
            "8,-11 10.8,-12.6"
        ),
        0.8,
    )
    pen.shape("0,-12 4,-9 5,-3 5,4 0,9.4 -5,4 -5,-3 -4,-9", ORANGE, 0.9)
    pen.flicks("0,-6 0,0 0,7; -2.6,-2 -3,1 -2.2,4; 2.6,-2 3,1 2.2,4", 0.9)
    for side in (-1, 1):
        eye(pen, 3.3 * side - 8.6j, 1.8, YELLOW)


def _bright() -> Card:
    card = Card("12K", "rain, man with umbrella")
    pen = card.pen
    pen.shape(
        (
            "0,76! 22,80 42,88 41,100 32,110 40,122 52,140 46,163! 30,163! 36,144 26,128 13,112 "
            "22,98 16,91 0,90!"
        ),
        BLUE,
    )
    pen.flicks(
        "10,84 24,87 33,93; 31,98 24,106 22,114; 28,116 37,128 43,140; 43,144 42,151 38,158",
        1.3,
        WHITE,
    )
    _willow(
        pen,
        (
            "12,-10 11,24 12,52; 30,-10 27,22 24,44; 48,-10 47,4 46,18; 64,-14 64,0 65,14; "
            "80,-10 81,6 82,22; 94,-10 95,20 94,48"
        ),
        11,
    )
    _umbrella(pen.at(60 + 58j, 14))
    _robe(pen)
    _face(pen.at(64.5 + 76j, -6, 1.12))
    _frog(pen.at(21 + 139j, 14, 0.84))
    badge(pen, 24.5 + 25j)
    return card


def _swallow(pen: Pen) -> None:
    pen.brush(
        "56,112,7 70,124,5 82,140,2.6 88,154,0; 54,114,7 62,128,5 66,142,2.6 66,155,0", RED, 0.9
    )
    pen.feathers(Plumage("44,108 36,104 28,110", "42,121 31,133 14,146", 7, 6, -0.04), YELLOW, 0.8)
    pen.shape("33,97! 25,105 20,118 17,131! 26,119 36,114 44,110!", YELLOW, 0.9)
    pen.brush("32,98,1 24,107,2.8 18,124,2.6 13.5,147,0")
    pen.shape("22,82! 29,79 37,83 46,93 56,105 63,119! 50,115 38,107 28,97 22,89!", YELLOW)
    pen.feathers(Plumage("49,102 49,92 54,83", "65,103 77,91 92,71", 8, 6, 0.04), YELLOW, 0.8)
    pen.feathers(Plumage("45,99 45,91 51,83", "57,99 64,90 73,78", 6, 5), ORANGE, 0.7)
    pen.fill("40,92! 44,84 54,78 60,77! 52,85 46,93 45,101!", YELLOW)
    pen.brush("39,89,0.6 45,82,2.6 58,76,3.2 76,73,2.2 93,70,0")
    pen.shape(
        "20,83! 24,78.6 31,78.4 37,83 39,88! 35,88! 36,93! 32,92! 31,98! 25,94 20.4,88!", RED, 1
    )
    pen.fill("21,82! 17,82 13,83.4! 20,85.2! 14.4,86.8! 21.4,88!")
    pen.flicks("37,99 40,103 44,106; 43,107 47,110 52,112; 33,99 35,101 38,103", 0.9)
    eye(pen, 26.2 + 84j, 2.2)


def _storm(pen: Pen) -> None:
    for bolt in (
        "2,10 26,19 21,23 48,36 12,24 17,20.5 2,16",
        "30,2 46,15 41,17 62,36 33,17.5 38,14.5 23,2",
        "70,2 61,14 69,15 63,33 63.5,19 54,18 64,2",
        "98,14 84,19 88,23 68,34 81,24 76,18 98,8",
        "2,136 26,142 21,146 44,158 12,146 16,143 2,141",
        "30,134 54,141 49,145 66,159 40,145 44,142",
        "98,141 82,143 87,148 68,158 80,149 74,140 98,136",
        "66,34 64.6,58 69.6,60 65,90 69.6,92 64,138 66,96 61,93 66,63 61.6,61",
    ):
        pen.fill(scallops(points_of(bolt), 0))
    pen.line("8,29 22,35; 50,8 54,20; 75,8 73,15; 8,151 16,156; 58,136 68,147; 84,31 96,25", 0.8)
    pen.fill("0,42! 24,39 48,41 57,52 58,84 57,118 48,129 24,131 0,128!")
    pen.fill("100,36! 82,37 74,47 73,84 74,122 82,132 100,132!")
    for top in (50, 90):
        thunder_key = "0,30! 0,0! 36,0! 36,30! 8,30! 8,8! 28,8! 28,22! 16,22! 16,15! 21,15"
        pen.at(complex(13, top)).line(thunder_key, 0.8, CHARCOAL)
    pen.line("96,50 82,50! 82,80! 96,80; 96,90 82,90! 82,120! 96,120", 0.8, CHARCOAL)


def cards() -> list[Card]:
    """12K, 12A, 12R and 12D."""
    animal, strip = Card("12A", "rain, swallow"), Card("12R", "rain, red ribbon")
    double = Card("12D", "rain, double junk", RED)
    _willow(
        animal.pen,
        (
            "12,-10 12,24 14,54; 32,-10 33,16 32,40; 52,-10 52,22 53,52; 72,-10 73,12 73,34; "
            "90,-10 91,18 90,44"
        ),
        12,
    )
    _drizzle(animal.pen, "14,96 42,128 52,136 34,138 86,104 78,108 90,122")
    _swallow(animal.pen)
    _willow(
        strip.pen,
        (
            "14,-10 13,50 17,104; 34,-10 33,16 32,40; 52,-10 53,8 54,26; 70,-10 73,30 71,66; "
            "89,-10 90,60 85,116"
        ),
        12,
    )
    _drizzle(strip.pen, "28,116 22,134 33,136 76,112 80,136")
    ribbon(strip.pen, 48 + 98j, -9)
    _storm(double.pen)
    return [_bright(), animal, strip, double]
