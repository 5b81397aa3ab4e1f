"""What several months share: the badge, ribbons, clouds, fronds, leaves and eyes."""

from .geometry import Knot, blade, curve, heading, lobes, points_of, polar, sliver, stroke
from .lettering import glyph
from .palette import BLACK, BLUE, CHARCOAL, RED, WHITE
from .pen import Pen

_RIBBON = "-9,-48! 15.5,-46! 12.5,-18 12.5,14 17,46! -8,49! -12.5,14 -12.5,-18"


def badge(pen: Pen, centre: complex) -> None:
    """The disc that marks a bright. Its white rim lifts it off red and black alike."""
    pen.dot(centre, 17.2, WHITE, 0.8)
    pen.dot(centre, 15.7, RED)
    glyph(pen, "光", centre - 0.3 - 0.8j, 22, WHITE)


def ribbon(pen: Pen, centre: complex, turn: float, word: str = "") -> None:
    """A hanging ribbon: blue for 청단, otherwise red."""
    strip = pen.at(centre, turn)
    strip.shape(_RIBBON, WHITE, 2.8, WHITE)
    strip.shape(_RIBBON, BLUE if word == "청단" else RED, 1.2)
    for letter, place in zip(word, (0.2 - 17j, -0.3 + 14j), strict=False):
        glyph(strip.at(place, -turn * 0.2), letter, 0j, 22)


def cloud(pen: Pen, edge: str, curls: str) -> None:
    """A red cloud with a lobe between each pair of clockwise `edge` points."""
    pen.shape(lobes(points_of(edge), 0.48), RED)
    for index, point in enumerate(points_of(curls)):
        pen.at(point, flip=index % 2 == 1).brush(
            "0.6,0.4,0.9 -1.4,0.4,1 -1.2,-2.2,1.2 2.4,-2.2,1.3 3,1.8,1.3 -2,3.6,1 -9,2.8,0"
        )


def frond(pen: Pen, course: str, pairs: int, size: float, red_from: float = 1.0) -> None:
    """A wiry stem of paired leaflets, which turn red from the fraction `red_from` onwards."""
    stem = curve(course)
    pen.line(stem, 1.1)
    stations = stem.stations(pairs + 1)[1:]
    for index, (point, tangent) in enumerate(stations):
        share = index / pairs
        length = size * (1 - 0.3 * share**2)
        for spread in (-52, 52, 0) if index == pairs - 1 else (-58 + 8 * share, 54):
            reach = tangent * polar(length, spread + 5 * (index % 3 - 1))
            leaflet = blade(point, point + reach, length * 0.47)
            if share < red_from:
                pen.fill(leaflet)
            else:
                pen.shape(leaflet, RED, 0.5)


def twig(pen: Pen, course: str, width: float, tip: float = 0.6) -> None:
    """Black branches that thin from `width` to `tip`."""
    for text in course.split(";"):
        points = points_of(text)
        step = (tip - width) / (len(points) - 1)
        pen.fill(stroke([Knot(point, width=width + step * i) for i, point in enumerate(points)]))


def spanning(pen: Pen, root: complex, tip: complex) -> Pen:
    """A pen for a motif drawn from (0, 0) to (100, 0), laid from `root` to `tip`."""
    return pen.at(root, heading(tip - root), abs(tip - root) / 100)


def leaves(pen: Pen, outline: str, spans: str) -> None:
    """Black veined leaves of one `outline`, each given as its root and its tip."""
    for text in spans.split(";"):
        leaf = spanning(pen, *points_of(text))
        leaf.shape(outline, BLACK, 0.5, CHARCOAL)
        leaf.fill(sliver(2, 88, 3), CHARCOAL)
        for start, reach in ((16, 40), (40, 29)):
            for side in (-1, 1):
                vein = sliver(start, start + polar(reach, 40 * side), 2.4, -0.06 * side)
                leaf.fill(vein, CHARCOAL)


def eye(pen: Pen, centre: complex, radius: float, iris: str = WHITE) -> None:
    """A bird's round eye with a glint."""
    pen.dot(centre, radius, iris, 0.5)
    pen.dot(centre - 0.1 * radius, radius * 0.58)
    pen.dot(centre - (0.3 + 0.25j) * radius, radius * 0.2, WHITE)
