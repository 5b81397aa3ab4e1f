"""July: red bush clover, and the wild boar."""

from ..geometry import curve, polar, sliver
from ..motifs import cloud, frond, ribbon
from ..palette import BLACK, ORANGE, RED, WHITE, YELLOW
from ..pen import Card, Pen

# The coat is combed along these lines, from the neck to the rump.
_COAT = (
    ("46,97 60,95 74,100 83,110", 12),
    ("48,104 60,102 72,107 81,117", 10),
    ("50,111 60,110 70,114", 7),
    ("50,118 58,118 65,120", 5),
)


def _sprays(pen: Pen, courses: str, red_from: float = 0.42) -> None:
    for course in courses.split(";"):
        length = sum(abs(d - a) for a, _, _, d in curve(course).segments)
        frond(pen, course, round(length / 6.8), 10.5, red_from)


def _boar_body(pen: Pen) -> None:
    pen.shape("48,124! 49,134 55,140 54,146! 58.5,146! 60,138 57,126!", ORANGE, 1)
    pen.shape("66,124! 69,134 66,143! 70,145! 76,135 76,124!", ORANGE, 1)
    pen.brush("85,105,2 90,101,1.6 90,95,1.4 86,93,2.8 83,94,0")
    for index, (point, tangent) in enumerate(curve("27,103 37,92 52,87 68,90 80,98").stations(24)):
        reach = tangent * polar((12, 9, 10.5)[index % 3] * (1 - abs(index - 8) / 34), -50)
        pen.fill(sliver(point + 2j, point + reach, 3, 0.08))
    pen.shape(
        """9.5,118! 17,114 24,106 32,97 43,90 56,88.5 70,92 82,100 88,111 87,123 86,131 90,137!
        89,146! 84.5,146! 84,139 77,133 72,127! 68,130! 67,128! 62,132! 61,130! 55,133! 54,131!
        48,133! 43,138 37,141 33,147! 29,144.5! 33,137 37,131! 30,131.5 22,131 15,130! 12,127!""",
        ORANGE,
        1.3,
    )
    pen.fill("""29,144! 33.5,146.8! 30,152! 28.5,149.5! 25,150!; 84,145! 89.5,145! 89.5,151!
        87,149! 83,151!; 53.6,145! 59,145! 58,151! 56,149! 52,150.5!; 66,142! 70.6,144.5! 67,150!
        62.5,148!""")
    pen.flicks("49,127 60,127 71,123", 4, YELLOW)
    pen.brush("31,99,0 43,92,4 57,90.5,4.4 71,94,3 84,103,0")
    for course, count in _COAT:
        for index, (point, tangent) in enumerate(curve(course).stations(count)):
            root = point + 1.3j * (index % 2)
            pen.fill(sliver(root, root + tangent * polar(7.5, 34), 1, 0.1))
    pen.flicks("75,113 71,120 73,128; 48,116 50,125 46,134; 78,122 80,128 83,132", 1.4)


def _boar_head(pen: Pen) -> None:
    pen.flicks("""38,108 43,110 47,114; 38,113 43,116 46,120; 37,118 41,121 43,126;
        34,122 37,125 38,130; 30,125 32,128 32,131; 17,116 19,118 19.5,121; 20,113 22,115 22.5,118""", 1.1)
    pen.shape("33,104! 34,96 42,89! 43.5,97 39,105!", ORANGE, 1.1)
    pen.fill("36,103! 37,97.5 41,93! 41,98", BLACK)
    pen.shape("9,117.5 12,119.5 14,125 13,128 10,126 8,121", RED, 1)
    pen.flicks("10,120 10.6,122 11.4,124.5", 1.4)
    pen.brush("14,128,0.6 21,127,1.3 28,123,1")
    pen.shape("25.5,125.5! 20,125 16.4,119 17.4,110! 20,117.5 25.5,121!", WHITE, 0.9)
    pen.shape("25.5,112.5! 28,109.6 33,108.8! 31,112.4", WHITE, 0.7)
    pen.dot(28.8 + 111j, 1.5)
    pen.flicks("24,112 28,108.5 35,107", 1.6)


def cards() -> list[Card]:
    """7A, 7R, 7P1 and 7P2."""
    animal, strip = Card("7A", "bush clover, boar"), Card("7R", "bush clover, red ribbon")
    first, second = Card("7P1", "bush clover, junk"), Card("7P2", "bush clover, junk")
    cloud(animal.pen, "0,0 100,0 100,18 86,21 72,18 58,23 43,20 30,25 15,23 0,27", "22,15 52,13 80,12")
    _sprays(animal.pen, "94,104 76,58 46,38; 70,104 48,66 17,48; 40,108 28,86 15,74; 98,80 92,58 80,40", 0.3)
    _sprays(animal.pen, "100,160 60,157 16,156", 0.5)
    _boar_body(animal.pen)
    _boar_head(animal.pen)
    _sprays(strip.pen, "6,160 16,80 32,22; 14,164 54,76 80,24; 24,164 62,108 86,72; 36,166 62,142 86,130")
    ribbon(strip.pen, 49 + 78j, -12)
    _sprays(first.pen, "8,162 14,100 28,48; 14,164 38,80 72,22; 24,164 52,102 84,68; 36,166 60,134 86,120")
    _sprays(second.pen, "92,162 82,80 58,22; 84,164 56,86 18,46; 74,164 46,116 16,96; 62,166 42,146 17,140")
    return [animal, strip, first, second]
