"""December: willow in the rain, the man with the umbrella, the swallow and the storm."""

from ..geometry import curve, polar, scallops, sliver
from ..motifs import badge, eye, ribbon
from ..palette import BLACK, BLUE, CHARCOAL, GREEN, ORANGE, RED, WHITE, YELLOW
from ..pen import Card, Pen, Plumage


def _willow(pen: Pen, boughs: str, girth: float) -> None:
    """Shaggy masses, each hanging along one curve."""
    for text in boughs.split(";"):
        course = curve(text)
        count = round(abs(course.segments[-1][3] - course.segments[0][0]) / 5)
        stations = course.stations(count)
        for index, (point, tangent) in enumerate(stations):
            spread = 1 - 0.75 * (index / count) ** 2
            for angle in (-30, -11, 10, 28):
                reach = tangent * polar(girth + index % 3, angle * spread)
                root = point + 1j * tangent * angle * spread / 12
                pen.fill(sliver(root, root + reach, 1 + 3.8 * spread, -angle / 260))
        pen.line(course, 0.5, CHARCOAL)


def _umbrella(pen: Pen) -> None:
    rim = curve("28,0 16,5 0,7 -16,5 -28,0").stations(9)
    pen.line("0,0 0,44", 1.5)
    pen.shape("-28,0! -16,-11 0,-16 16,-11 28,0! 16,5 0,7 -16,5", GREEN, 2.6, WHITE)
    pen.shape("-28,0! -16,-11 0,-16 16,-11 28,0! 16,5 0,7 -16,5", GREEN)
    pen.flicks("-22,-4.6 0,1.4 22,-4.6", 2.4, YELLOW)
    for point, _ in rim[1:-1]:
        pen.line(scallops([-15j, point], point.real / 260, closed=False), 0.7)
    pen.shape("-3.6,-14! -2,-19.5! 2,-19.5! 3.6,-14! 0,-13", YELLOW, 0.8)


def _robe(pen: Pen) -> None:
    for foot in (55 + 146j, 73 + 148j):
        clog = pen.at(foot)
        clog.shape("-7,0! -3,-3 0,-7! 5,-7! 5,0!", WHITE, 0.8)
        clog.fill("-8,0! 6,0! 6,2! 4.5,2! 4.5,6! 2.5,6! 2.5,2! -3.5,2! -3.5,6! -5.5,6! -5.5,2! -8,2!")
    pen.shape("55,118! 51,132 53,141! 62,141! 66,132! 70,143! 80,143! 83,133 79,118!", BLUE, 1)
    pen.flicks("57,128 56,134 58,140; 76,130 77,136 75,142", 0.9)
    pen.shape("60,84! 70,82 78,88 83,102 85,118 91,132! 78,133 64,130 51,131! 53,116 52,100 54,90", RED, 1.2)
    pen.shape("56,89! 48,96 43,99! 42,110 46,123! 53,120 58,108!", RED, 1.1)
    pen.shape("58,84.5! 62,92! 70,82.5! 66,81!", WHITE, 0.8)
    pen.shape("73,88 79,97 79,112 73,125! 63,122 57,113 55,101! 64,100 68,93", RED, 1.2)
    pen.brush("55,101,1.6 56.6,113,2.6 63,122,1.2", YELLOW, 0.6)
    pen.flicks("74,96 72,103 64,106; 76,104 73,112 67,116; 81,116 82,124 85,130; 47,103 47,111 49,118; 58,122 57,126 57,130", 1.2)
    for crest in (73 + 93j, 65 + 111j, 72 + 118j, 77 + 128.5j, 81 + 110j):
        pen.fill(scallops([crest + polar(2.2, 90 * i) for i in range(4)], 0.1), YELLOW)
    pen.shape("55,101.5! 51,99 48,100 48,104 51,105.6 55.4,105.4!", WHITE, 0.8)
    pen.line("48.2,101.8 51,101.8; 48.4,103.6 51,103.6", 0.4)


def _face(pen: Pen) -> None:
    pen.shape("56.5,70! 55.6,74 53.2,78! 55.2,79! 55.6,82 58,85.4 63,84.6 67.6,80 68,71!", WHITE, 0.9)
    pen.fill("""55,71.6! 56.6,65 61,60 68,58 72,61 70,67 70.4,74 68.6,81! 66.4,78.6! 66,75.6!
        63.8,77! 63,72.6""")
    pen.brush("69,71,1.6 75,73,2 78,80,0")
    pen.flicks("56.4,74 58.6,73.2 61.4,74; 56.8,76.2 58.6,76.6 60.6,75.8; 55.4,80.4 58,80.2 60.4,82", 0.9)
    pen.flicks("58,84 56.6,87 56.4,91", 2.2)
    pen.flicks("58,69.6 63,69.4 69,71.6", 0.8, YELLOW)


def _frog(pen: Pen) -> None:
    pen.brush("""-2,6,4.6 -9,6,3.4 -9.6,8,2.4 -6,13,2 -10,16,1.4; 2,6,4.6 9,8,3.4 9,10,2.4 4,14,2 7,18,1.4;
        -3,-3,2.6 -8,-4,2 -9,-10,1.5; 3,-3,2.6 8,-5,2 8,-11,1.5""", ORANGE, 0.7)
    pen.line("-11.5,-12 -9,-10! -9,-13.4; -9,-10 -6.8,-12.4; 5.6,-13 8,-11! 8.4,-14.2; 8,-11 10.8,-12.6", 0.8)
    pen.shape("0,-12 4,-9 5,-3 5,4 0,9.4 -5,4 -5,-3 -4,-9", ORANGE, 0.9)
    pen.flicks("0,-6 0,0 0,7; -2.6,-2 -3,1 -2.2,4; 2.6,-2 3,1 2.2,4", 0.9)
    for side in (-1, 1):
        eye(pen, 3.3 * side - 8.6j, 1.8, YELLOW)


def _bright() -> Card:
    card = Card("12K", "rain, man with umbrella")
    pen = card.pen
    pen.shape("""0,76! 22,80 42,88 41,100 32,110 40,122 52,140 46,163! 30,163! 36,144 26,128 13,112
        22,98 16,91 0,90!""", BLUE)
    pen.flicks("10,84 24,87 33,93; 31,98 24,106 22,114; 28,116 37,128 43,140; 43,144 42,151 38,158", 1.3, WHITE)
    _willow(pen, "50,-8 46,10 45,28; 66,-10 64,4 64,18; 80,-8 82,8 81,24; 94,-4 94,24 93,56; 16,20 13,42 14,62; 32,0 31,26 29,48", 15)
    _umbrella(pen.at(59 + 54j, 11))
    _robe(pen)
    _face(pen)
    _frog(pen.at(20 + 138j, 18, 0.86))
    badge(pen, 24.5 + 25j)
    return card


def _swallow(pen: Pen) -> None:
    pen.brush("56,112,7 70,124,5 82,140,2.6 88,154,0; 54,114,7 62,128,5 66,142,2.6 66,155,0", RED, 0.9)
    pen.feathers(Plumage("44,108 36,104 28,110", "42,121 31,133 14,146", 7, 6, -0.04), YELLOW, 0.8)
    pen.shape("33,97! 25,105 20,118 17,131! 26,119 36,114 44,110!", YELLOW, 0.9)
    pen.brush("32,98,1 24,107,2.8 18,124,2.6 13.5,147,0")
    pen.shape("22,82! 29,79 37,83 46,93 56,105 63,119! 50,115 38,107 28,97 22,89!", YELLOW)
    pen.feathers(Plumage("49,102 49,92 54,83", "65,103 77,91 92,71", 8, 6, 0.04), YELLOW, 0.8)
    pen.feathers(Plumage("45,99 45,91 51,83", "57,99 64,90 73,78", 6, 5), ORANGE, 0.7)
    pen.fill("40,92! 44,84 54,78 60,77! 53,86 49,99!", YELLOW)
    pen.brush("39,89,0.6 45,82,2.6 58,76,3.2 76,73,2.2 93,70,0")
    pen.shape("20,83! 24,78.6 31,78.4 37,83 39,88! 35,88! 36,93! 32,92! 31,98! 25,94 20.4,88!", RED, 1)
    pen.fill("21,82! 12,82.6! 20,85.4! 13.4,87.6! 21.4,88.6!")
    pen.flicks("37,99 40,103 44,106; 43,107 47,110 52,112; 46,87 48,89 51,88", 0.9)
    eye(pen, 26.2 + 84j, 2.2)


def _storm(pen: Pen) -> None:
    pen.line("""4,14 24,22! 16,26! 44,36; 30,4 42,16! 34,18! 58,32; 62,4 56,14! 66,16! 60,30;
        96,12 80,18! 86,24! 72,32; 4,138 22,144! 16,150! 40,158; 34,130 50,142! 42,145! 60,158;
        96,136 78,142! 84,148! 68,158; 66,34 63,56! 68,62! 63,90! 68,96! 64,134""", 1.4)
    pen.line("6,30 20,35; 48,8 52,18; 72,8 76,16; 8,153 14,156; 58,138 68,146; 88,28 96,25", 0.8)
    pen.fill("0,42! 24,39 48,41 57,52 58,84 57,118 48,129 24,131 0,128!")
    pen.fill("100,36! 82,37 74,47 73,84 74,122 82,132 100,132!")
    pen.line("12,50 46,50! 48,84 46,120! 12,120; 82,48 81,84 82,122", 0.7, CHARCOAL)
    for turn in (0, 120, 240):
        pen.at(28 + 85j, turn).brush("0,-5,6 6,-6,4.4 11,0,2.4 10,8,0", CHARCOAL)


def cards() -> list[Card]:
    """12K, 12A, 12R and 12D."""
    animal, strip = Card("12A", "rain, swallow"), Card("12R", "rain, red ribbon")
    double = Card("12D", "rain, double junk", RED)
    _willow(animal.pen, "14,-8 13,20 15,52; 34,-8 35,16 33,44; 56,-8 56,20 58,48; 74,-8 76,12 76,34; 90,-8 92,18 90,46", 18)
    _swallow(animal.pen)
    _willow(strip.pen, "14,-8 13,50 18,112; 34,-8 33,20 30,52; 54,-8 56,16 56,40; 72,-8 76,30 74,76; 90,-8 91,60 86,124", 18)
    ribbon(strip.pen, 48 + 98j, -9)
    _storm(double.pen)
    return [_bright(), animal, strip, double]
