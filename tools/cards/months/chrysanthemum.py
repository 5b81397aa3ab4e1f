"""September: chrysanthemum, and the wine cup."""

from ..geometry import blade, lobes, polar
from ..lettering import glyph
from ..motifs import cloud, leaves, ribbon, twig
from ..palette import BLACK, BLUE, RED, WHITE, YELLOW
from ..pen import Card, Pen

_LEAF = (
    "0,0! 12,-10 16,-30 32,-38 43,-22! 54,-35 70,-31 71,-15! 88,-14 100,0 88,14 71,15! "
    "70,31 54,35 43,22! 32,38 16,30 12,10"
)


def _pompom(pen: Pen, outer: str, inner: str) -> None:
    for radius, count, colour in ((23, 22, outer), (17, 16, inner), (11, 11, outer)):
        for index in range(count):
            tip = polar(radius - index % 2 * 0.8, 360 * index / count + radius)
            pen.shape(blade(tip * 0.2, tip, 3 + radius * 0.15, 0.07), colour, 0.7)
    pen.shape(lobes([polar(3.2, 60 * i) for i in range(6)], 0.45), inner, 0.7)


def _fan(pen: Pen, outer: str, inner: str) -> None:
    """A flower seen from the side."""
    for radius, step, colour in ((21, 16, outer), (14, 22, inner)):
        for angle in sorted(range(-4 * step, 5 * step, step), key=abs, reverse=True):
            if abs(angle) < 70:
                pen.shape(blade(0j, polar(radius, angle - 90), 5.2, -angle / 600), colour, 0.7)
    pen.fill("-7,-4! -3,-3! 0,-6! 3,-3! 7,-4! 4,2 0,4 -4,2")


def _cup(pen: Pen) -> None:
    pen.shape("-10,15! 10,15! 11,24! 0,26.5 -11,24!", RED, 1.1)
    pen.flicks("-10,22 0,24 10,22", 1.4, YELLOW)
    pen.shape("-28,0! 28,0! 20,15 0,21.5 -20,15", RED, 1.2)
    pen.shape("-28,-1 -20,-13 0,-17.5 20,-13 28,-1 20,11 0,15.5 -20,11", YELLOW, 1.2)
    pen.shape("-25.4,-1 -18.4,-11.2 0,-15.2 18.4,-11.2 25.4,-1 18.4,9.2 0,13.2 -18.4,9.2", RED, 0.6)
    pen.flicks("-22,0 -19,-7 -12,-11", 1.4, WHITE)
    glyph(pen, "壽", -1j, 24)


def _animal() -> Card:
    card = Card("9A", "chrysanthemum, wine cup")
    pen = card.pen
    cloud(pen, "54,2 100,0 100,40 87,37 77,28 65,23 58,13", "74,14 87,25")
    twig(pen, "20,140 26,100 36,66; 34,66 28,50 28,34", 3, 2)
    leaves(pen, _LEAF, "46,62 80,52; 48,80 84,84; 26,90 6,110; 26,92 46,110; 30,44 6,48")
    pen.shape("0,122! 24,116 56,120 100,106! 100,163! 0,163!", BLUE)
    pen.flicks("4,128 18,123 36,125; 8,134 20,130 34,132; 78,147 88,142 98,142", 1.4, WHITE)
    pen.shape("0,138! 20,139 44,150 70,153 100,149! 100,163! 0,163!", BLACK, 0.7, WHITE)
    _fan(pen.at(28 + 34j, -6), RED, YELLOW)
    _pompom(pen.at(36 + 68j), YELLOW, RED)
    _cup(pen.at(63 + 119j, -16))
    return card


def cards() -> list[Card]:
    """9A, 9R, 9P1 and 9P2."""
    strip = Card("9R", "chrysanthemum, blue ribbon")
    first, second = Card("9P1", "chrysanthemum, junk"), Card("9P2", "chrysanthemum, junk")
    twig(strip.pen, "44,162 56,120 68,80 73,34", 3.4, 2)
    leaves(
        strip.pen,
        _LEAF,
        "50,142 14,146; 50,142 86,150; 60,112 92,122; 40,112 8,120; 71,50 94,44; 34,80 6,86",
    )
    _fan(strip.pen.at(72 + 34j, 6), RED, YELLOW)
    _pompom(strip.pen.at(69 + 80j), YELLOW, RED)
    ribbon(strip.pen, 36 + 76j, -12, "청단")
    twig(first.pen, "54,162 48,124 40,88; 50,130 68,84 66,40", 3.4, 2)
    leaves(
        first.pen,
        _LEAF,
        (
            "52,146 14,148; 52,144 90,146; 46,118 10,126; 56,120 92,112; 68,76 94,66; "
            "66,58 32,46; 62,100 92,90"
        ),
    )
    _fan(first.pen.at(66 + 40j, 6, 1.15), RED, YELLOW)
    _pompom(first.pen.at(38 + 85j, 0, 1.15), YELLOW, RED)
    twig(second.pen, "42,162 50,130 60,96; 46,140 30,90 34,38", 3.4, 2)
    leaves(
        second.pen,
        _LEAF,
        (
            "44,148 8,146; 46,146 84,152; 54,124 92,128; 38,118 6,116; 30,84 6,70; 33,58 70,48; "
            "34,100 6,96"
        ),
    )
    _fan(second.pen.at(34 + 38j, -6, 1.15), YELLOW, RED)
    _pompom(second.pen.at(62 + 91j, 9, 1.15), RED, YELLOW)
    return [_animal(), strip, first, second]
