"""July: red bush clover, and the wild boar."""

from ..geometry import curve, polar, scallops, sliver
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


def _sprays(pen: Pen, courses: str, red_from: float = 0.48) -> None:
    for course in courses.split(";"):
        length = sum(abs(d - a) for a, _, _, d in curve(course).segments)
        frond(pen, course, round(length / 6.8), 12.5, red_from)


def _boar_body(pen: Pen) -> None:
    pen.shape("48,124! 49,134 55,140 54,146! 58.5,146! 60,138 57,126!", ORANGE, 1)
    pen.shape("66,124! 69,134 66,143! 70,145! 76,135 76,124!", ORANGE, 1)
    pen.brush("85,105,2 90,101,1.6 90,95,1.4 86,93,2.8 83,94,0")
    mane = []
    for index, (point, tangent) in enumerate(
        curve("29,101 39,91 53,87.5 68,90.5 80,98").stations(17)
    ):
        length = (10, 8, 9)[index % 3] * (1 - abs(index - 5) / 20)
        mane += [point, point + tangent * polar(length, -46)]
    crest = scallops([*mane, 70 + 104j], 0.06)
    pen.shape(crest, WHITE, 2.2, WHITE)
    pen.shape(crest, BLACK, 0.6)
    pen.shape(
        (
            "9.5,118! 17,114 24,106 32,97 43,90 56,88.5 70,92 82,100 88,111 87,123 86,131 "
            "90,137! 89,146! 84.5,146! 84,139 77,133 72,127! 68,130! 67,128! 62,132! 61,130! "
            "55,133! 54,131! 48,133! 43,138 37,141 33,147! 29,144.5! 33,137 37,131! 30,131.5 "
            "22,131 15,130! 12,127!"
        ),
        ORANGE,
        1.3,
    )
    pen.fill(
        "29,144! 33.5,146.8! 30,152! 28.5,149.5! 25,150!; "
        "84,145! 89.5,145! 89.5,151! 87,149! 83,151!; "
        "53.6,145! 59,145! 58,151! 56,149! 52,150.5!; 66,142! 70.6,144.5! 67,150! 62.5,148!"
    )
    pen.flicks("51,124 55,126 57,130; 57,123 61,125 63,129; 63,122 67,124 68,127", 1.1)
    pen.flicks("18,129 27,129.4 36,127", 2, YELLOW)
    pen.brush("31,99,0 43,92,4 57,90.5,4.4 71,94,3 84,103,0")
    for course, count in _COAT:
        for index, (point, tangent) in enumerate(curve(course).stations(count)):
            root = point + 1.3j * (index % 2)
            pen.fill(sliver(root, root + tangent * polar(7.5, 34), 1, 0.1))
    pen.flicks("75,113 71,120 73,128; 48,116 50,125 46,134; 78,122 80,128 83,132", 1.4)


def _boar_head(pen: Pen) -> None:
    pen.flicks(
        (
            "38,108 43,110 47,114; 38,113 43,116 46,120; 37,118 41,121 43,126; "
            "34,122 37,125 38,130; 30,125 32,128 32,131; 17,116 19,118 19.5,121; "
            "20,113 22,115 22.5,118"
        ),
        1.1,
    )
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
    cloud(
        animal.pen, "0,0 100,0 100,18 86,21 72,18 58,23 43,20 30,25 15,23 0,27", "22,15 52,13 80,12"
    )
    _sprays(animal.pen, "96,86 80,50 52,37; 74,90 50,58 19,48; 40,100 29,82 16,73", 0.36)
    animal.pen.fill("0,152! 24,150.5 60,150 100,151! 100,163! 0,163!")
    animal.pen.flicks(
        (
            "12,155 11,146 7,139; 14,155 15,146 19,139; 43,155 42,148 39,144; "
            "45,155 46,147 49,142; 77,155 77,147 80,141"
        ),
        2,
    )
    _boar_body(animal.pen)
    _boar_head(animal.pen)
    _sprays(
        strip.pen,
        "10,164 13,80 30,20; 22,164 46,70 80,24; 36,166 60,104 85,76; 48,168 66,144 85,134",
    )
    ribbon(strip.pen, 49 + 78j, -12)
    _sprays(
        first.pen,
        "8,164 14,80 42,24; 20,164 40,84 82,44; 34,166 54,112 84,88; 48,168 66,142 85,132",
    )
    _sprays(
        second.pen,
        "92,164 84,72 52,20; 80,164 58,88 18,54; 66,166 46,118 16,100; 52,168 36,148 17,141",
    )
    return [animal, strip, first, second]
