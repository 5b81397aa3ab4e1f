"""March: cherry blossom, and the viewing curtain."""

from ..geometry import Path, curve, points_of, polar, scallops, sliver
from ..motifs import badge, ribbon, twig
from ..palette import BLACK, BLUE, PINK, RED, WHITE, YELLOW
from ..pen import Card, Pen


def _corolla() -> Path:
    """Five petals, each with the notch that tells cherry from plum."""
    segments = []
    for petal in range(5):
        cut = ((4.2, -36), (10, -8), (8, 0), (10, 8), (4.2, 36))
        a, b, c, d, e = (polar(radius, 72 * petal + angle) for radius, angle in cut)
        for ends, bulge in (((a, b), 0.24), ((b, c), 0), ((c, d), 0), ((d, e), 0.24)):
            segments += scallops(ends, bulge, closed=False).segments
    return Path(tuple(segments), closed=True)


def _blossoms(pen: Pen, places: str, leaves: str) -> None:
    for index, root in enumerate(points_of(leaves)):
        for angle in (-48, 0, 52):
            reach = polar(13 if angle else 15, angle - 90 + (root.real - 50) * 1.3 + index * 7)
            pen.fill(sliver(root, root + reach, 5.4, 0.05))
    for index, centre in enumerate(points_of(places)):
        flower = pen.at(centre, 41 * index, (1.1, 1.0, 1.05)[index % 3])
        petal, heart = (RED, WHITE) if index % 5 in (1, 3) else (PINK, RED)
        flower.shape(_corolla(), petal, 0.8)
        flower.fill(scallops([polar(5.8, 72 * i) for i in range(5)], -0.4), heart)
        flower.dot(0j, 1.5, YELLOW, 0.4)


def _curtain(pen: Pen) -> None:
    cloth = "0,78! 24,90 52,93 78,88 100,76! 100,141! 78,151 50,153 24,150 0,140!"
    pen.shape(cloth, RED)
    pen.shape("0,92! 24,104 52,107 78,102 100,90! 100,104! 78,116 52,121 24,118 0,106!", BLACK, 0.8, WHITE)
    pen.shape("0,120! 24,131 52,134 78,129 100,117! 100,130! 78,141 52,145 24,142 0,132!", BLACK, 0.8, WHITE)
    pen.flicks("28,93 25,120 27,149; 52,95 53,124 51,152; 75,91 79,118 77,149", 1, WHITE)
    for place in (15 + 95j, 40 + 99.5j, 64 + 98.7j, 87 + 91j, 65 + 126j, 87 + 119j):
        pen.fill(scallops([place + polar(3.8, 90 * i) for i in range(4)], -0.12), YELLOW)
    rope = curve("0,76 24,88 52,91 78,86 100,74")
    pen.line(rope, 7)
    pen.line(rope, 5, BLUE)
    for point, tangent in rope.stations(14):
        twist = tangent * (2 - 2.6j)
        pen.line(scallops([point - twist, point + twist], 0.08, closed=False), 2.2)


def cards() -> list[Card]:
    """3K, 3R, 3P1 and 3P2."""
    bright, strip = Card("3K", "cherry, curtain"), Card("3R", "cherry, red poem ribbon")
    first, second = Card("3P1", "cherry, junk"), Card("3P2", "cherry, junk")
    twig(bright.pen, "50,92 48,60 30,30; 49,70 66,46 80,20", 8, 3)
    _blossoms(
        bright.pen,
        """14,16 32,14 52,16 70,13 87,18 22,32 41,30 61,32 79,35 12,48 31,48 50,46 69,51 88,53
        18,66 38,66 58,65 78,69 30,80 66,80""",
        "22,26 44,24 76,28 18,58 60,48 82,64 48,84 14,78 36,56 84,44",
    )
    _curtain(bright.pen)
    badge(bright.pen, 24.5 + 138j)
    twig(strip.pen, "36,162 42,140 60,116 76,70; 42,142 24,112 20,60", 10, 2)
    _blossoms(
        strip.pen,
        "18,22 36,16 78,20 84,38 70,48 17,42 22,62 84,66 15,82 27,96 78,86 16,114 82,110 68,128 32,128 84,136",
        "58,26 22,54 80,58 20,106 80,102 74,146 22,144 74,34",
    )
    ribbon(strip.pen, 48 + 76j, -10, "홍단")
    twig(first.pen, "62,162 58,142 46,120 42,60; 56,140 70,116 74,80; 48,124 30,110 20,90", 12, 2)
    _blossoms(
        first.pen,
        "34,32 52,38 22,50 40,54 60,57 77,66 17,72 34,75 53,77 70,85 84,92 22,95 41,98 62,106 79,114 27,118",
        "42,30 64,46 22,42 80,60 18,88 50,96 82,108 22,134 80,134",
    )
    twig(second.pen, "30,162 36,142 52,120 62,50; 37,140 26,116 26,70; 46,128 66,122 80,108", 12, 2)
    _blossoms(
        second.pen,
        "66,24 81,36 47,36 63,45 78,57 27,58 46,61 63,69 17,77 35,80 80,86 55,91 22,100 72,107 41,107 78,128",
        "58,24 36,46 80,50 20,68 72,86 34,100 18,126 70,146 84,118",
    )
    return [bright, strip, first, second]
