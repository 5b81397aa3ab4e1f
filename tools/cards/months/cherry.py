"""March: cherry blossom, and the viewing curtain."""

from ..geometry import Cubic, Path, curve, lobes, points_of, polar, scallops, sliver, span, unit
from ..motifs import badge, ribbon, twig
from ..palette import BLACK, BLUE, PINK, RED, WHITE, YELLOW
from ..pen import Card, Pen


def _corolla() -> Path:
    """Five petals, each with the notch that tells cherry from plum."""
    segments: list[Cubic] = []
    for petal in range(5):
        cut = ((5.4, -36), (10, -8), (8.2, 0), (10, 8), (5.4, 36))
        a, b, c, d, e = (polar(radius, 72 * petal + angle) for radius, angle in cut)
        for ends, bulge in (((a, b), 0.24), ((b, c), 0), ((c, d), 0), ((d, e), 0.24)):
            segments += span(*ends, bulge).segments
    return Path(tuple(segments), closed=True)


def _blossoms(pen: Pen, places: str) -> None:
    """A cluster of flowers. Every other one has a pair of leaves pointing out of the cluster."""
    centres = points_of(places)
    middle = sum(centres) / len(centres)
    for centre in centres[::2]:
        for spread, length in ((-20, 19), (22, 17)):
            reach = unit(centre - middle) * polar(length, spread)
            pen.fill(sliver(centre + reach * 0.15, centre + reach, 6.4, -spread / 400))
    for index, centre in enumerate(centres):
        flower = pen.at(centre, 41 * index, (1.26, 1.14, 1.2)[index % 3])
        petal, heart = (RED, WHITE) if index % 5 in (1, 3) else (PINK, RED)
        flower.shape(_corolla(), petal, 0.8)
        flower.fill(scallops([polar(6, 72 * i) for i in range(5)], -0.4), heart)
        flower.dot(0j, 1.4, YELLOW, 0.4)


def _swag(top: float, depth: float) -> str:
    """A band of cloth that sags between the rope's two ends and ripples over three folds."""
    sag = ((0, 0), (13, 9), (27, 10), (41, 16), (57, 14), (71, 14.5), (86, 6), (100, 0))
    upper = " ".join(f"{x},{top + y}" for x, y in sag)
    lower = " ".join(f"{x},{top + depth + y}" for x, y in reversed(sag))
    return f"-9,{top}! {upper} 109,{top}! 109,{top + depth}! {lower} -9,{top + depth}!"


def _curtain(pen: Pen) -> None:
    pen.shape(_swag(77, 58), RED)
    for top in (91, 116):
        pen.shape(_swag(top, 12), BLACK, 0.8, WHITE)
    pen.flicks("22,90 28,116 27,145; 52,93 57,122 57,149; 80,88 85,114 86,141", 1.6)
    for place in points_of("14,92.5 40,100 66,99 42,125 69,124 91,114"):
        pen.fill(lobes([place + polar(1.9, 72 * i - 54) for i in range(5)], 0.8), YELLOW)
    rope = curve("5,78.6 24,87 52,91 78,86 95,78")
    pen.line(rope, 7.4)
    pen.line(rope, 5.4, BLUE)
    for point, tangent in rope.stations(14):
        twist = tangent * (2 - 2.6j)
        pen.line(span(point - twist, point + twist, 0.08), 2.2)
    pen.brush("79,87,2.4 78,100,2.4 79,112,2.4", BLUE, 0.8)
    pen.shape("77,112! 81,112! 83,120 84,131! 79,132 74,131! 75,120", BLUE, 0.9)
    pen.line("78,117 76.8,131; 80,117 81.2,131; 79,117 79,131", 0.45)
    pen.dot(79 + 112j, 2.8, YELLOW, 0.8)


def cards() -> list[Card]:
    """3K, 3R, 3P1 and 3P2."""
    bright, strip = Card("3K", "cherry, curtain"), Card("3R", "cherry, red poem ribbon")
    first, second = Card("3P1", "cherry, junk"), Card("3P2", "cherry, junk")
    twig(bright.pen, "50,92 48,60 30,30; 49,70 66,46 80,20", 8, 3)
    _blossoms(
        bright.pen,
        (
            "14,16 32,14 52,16 70,13 87,18 22,32 41,30 61,32 79,35 12,48 31,48 50,46 69,51 "
            "88,53 18,66 38,66 58,65 78,69 30,80 66,80"
        ),
    )
    _curtain(bright.pen)
    badge(bright.pen, 24.5 + 138j)
    twig(strip.pen, "36,162 42,140 60,116 76,70; 42,142 24,112 20,60", 10, 2)
    _blossoms(
        strip.pen,
        (
            "22,22 42,18 76,22 84,40 66,44 17,42 22,62 84,66 15,82 27,96 78,86 16,114 82,110 "
            "68,128 32,128 84,136"
        ),
    )
    ribbon(strip.pen, 48 + 76j, -10, "홍단")
    twig(first.pen, "62,162 58,142 46,120 42,60; 56,140 70,116 74,80; 48,124 30,110 20,90", 12, 2)
    _blossoms(
        first.pen,
        (
            "34,32 52,38 22,50 40,54 60,57 77,66 17,72 34,75 53,77 70,85 84,92 22,95 41,98 "
            "62,106 79,114 27,118"
        ),
    )
    twig(second.pen, "30,162 36,142 52,120 62,50; 37,140 26,116 26,70; 46,128 66,122 80,108", 12, 2)
    _blossoms(
        second.pen,
        (
            "66,24 81,36 47,36 63,45 78,57 27,58 46,61 63,69 17,77 35,80 80,86 55,91 22,100 "
            "72,107 41,107 78,128"
        ),
    )
    return [bright, strip, first, second]
