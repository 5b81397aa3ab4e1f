"""June: peony, and the pair of butterflies."""

from ..geometry import lobes, points_of, polar
from ..motifs import cloud, leaves, ribbon, twig
from ..palette import BLACK, RED, YELLOW
from ..pen import Card, Pen

_LEAF = "0,0! 14,-20 40,-33 68,-36! 58,-19! 78,-14 100,0! 78,14 58,19! 68,36! 40,33 14,20"
_RUFFLE = "0,0 -8,-8 -10.5,-15 -6,-20.5 0,-22 6.5,-20 10.5,-14 8,-8"


def _petal(pen: Pen) -> None:
    pen.shape(lobes(points_of(_RUFFLE), 0.3), RED, 0.9)
    pen.flicks("-3,-11 -4.6,-15 -5,-18.5; 0,-12 0.2,-16 0,-20; 3,-11 4.6,-15 5.4,-18", 0.6)


def _bloom(pen: Pen) -> None:
    for index in range(7):
        angle = 360 * index / 7 + 12
        _petal(pen.at(polar(7, angle - 90).real + 1j, angle, 1.16 + 0.08 * (index % 2)))
    for angle in (0, -62, 66, -128, 130):
        _petal(pen.at(-1j, angle, 0.84))
    pen.shape(lobes([polar(6.6, 40 * i) - 3j for i in range(9)], 0.5), YELLOW, 0.8)
    for seed in points_of("-3.6,-4 -1.6,-7 2,-6.8 3.8,-3.6 0,-3.6"):
        pen.dot(seed, 0.7)
    pen.shape(lobes(points_of("-11,0 -5,1.5 0,1 5,1.5 11,0 7,10 0,13 -7,10"), 0.26), RED, 0.9)
    pen.flicks("-5,4 -4,7 -2,10; 0,3.5 0,7 0,11; 5,4 4,7 2,10", 0.6)


def _bud(pen: Pen) -> None:
    pen.shape(lobes(points_of("0,8 -9,1 -8,-7 -3,-10 3,-10 8,-7 9,1"), 0.3), RED, 0.9)
    pen.shape("0,9! 9,4 12,-5! 4,-3 -1,3; 1,9! -9,4 -12,-5! -4,-3 2,3", RED, 0.9)
    pen.flicks("0,10 -6,9 -13,4; 0,10 6,9 13,4", 3.4)
    pen.flicks("-3,-8 -2,-5 -1,-2; 3,-8 2,-5 1,-2", 0.7)


def _butterfly(pen: Pen) -> None:
    for side in (pen, pen.at(0j, -6, 0.94, flip=True)):
        hind = "1,0! 10,0 17,4 17,9! 14.6,11 14,14.5! 12,15.5 14,23 11.6,22.5 9,16! 5,15 2,8"
        side.shape(hind, YELLOW, 1)
        side.brush("16.5,5,0.6 14.6,10.5,2.2 11,15,2.4 12.8,22.4,1.6")
        side.shape("1,-3! 6,-11 14,-17 23,-18! 22.5,-12 19.6,-6 18,0! 9,2 1,1!", YELLOW, 1)
        side.fill("14,-17! 23,-18! 22.5,-12 19.6,-6 18,0! 15.4,0.6! 17,-6 18.6,-13")
        side.line("2,-2 9,-10 17,-15; 2,-1 10,-3 17,-3; 2,2 6,8 9,14", 0.45)
        for centre, radius in ((13 - 7.8j, 2.5), (10.8 + 6.4j, 2.3), (5.3 + 11j, 1.2)):
            side.dot(centre, radius, RED, 0.4)
        for spot in points_of("20.6,-15 19.9,-11 18.5,-7"):
            side.dot(spot, 0.65, YELLOW)
        side.brush("0.5,-7,0.6 2,-13,0.5 5,-17.5,0.6 6.6,-18,1.3")
    pen.brush("0,-5,3 0,-1,3.8 0,5,3 0,13,1", BLACK)
    pen.dot(-6.6j, 1.9)
    pen.line("-1,3 1,3; -1,5.5 1,5.5; -0.7,8 0.7,8", 0.5, YELLOW)


def cards() -> list[Card]:
    """6A, 6R, 6P1 and 6P2."""
    animal, strip = Card("6A", "peony, butterflies"), Card("6R", "peony, blue ribbon")
    first, second = Card("6P1", "peony, junk"), Card("6P2", "peony, junk")
    leaves(
        animal.pen,
        _LEAF,
        ("36,32 6,8; 64,30 94,8; 34,46 4,56; 68,44 98,48; 40,54 16,80; 62,54 90,76; 52,56 54,84"),
    )
    _bloom(animal.pen.at(50 + 38j))
    cloud(
        animal.pen,
        "0,146 14,142 28,147 43,144 57,149 72,146 86,149 100,144 100,163 0,163",
        "18,149 46,151",
    )
    _butterfly(animal.pen.at(32 + 102j, -16, 0.92))
    _butterfly(animal.pen.at(69 + 118j, 14, 0.84))
    twig(strip.pen, "52,162 60,120 64,80; 70,70 76,50 76,28", 3.4, 2)
    leaves(
        strip.pen,
        _LEAF,
        (
            "72,62 96,42; 68,60 50,32; 50,96 8,110; 70,100 96,124; 56,132 14,146; "
            "58,132 92,154; 58,106 60,146; 40,70 6,52"
        ),
    )
    _bloom(strip.pen.at(61 + 84j, 10))
    _bud(strip.pen.at(77 + 26j, 8))
    ribbon(strip.pen, 34 + 74j, -7, "청단")
    twig(first.pen, "46,162 50,130 50,90; 54,70 62,50 66,28", 3.6, 2)
    leaves(
        first.pen,
        _LEAF,
        (
            "60,56 92,44; 56,56 26,34; 36,78 6,58; 66,84 98,76; 40,104 6,122; 60,104 94,124; "
            "48,132 14,154; 50,132 86,155; 50,104 48,144"
        ),
    )
    _bloom(first.pen.at(49 + 87j, -6, 1.08))
    _bud(first.pen.at(66 + 26j, 12, 1.1))
    twig(second.pen, "60,162 56,130 54,100; 44,90 34,66 32,40", 3.6, 2)
    leaves(
        second.pen,
        _LEAF,
        (
            "40,40 76,22; 40,54 78,56; 32,52 8,76; 38,96 4,98; 68,92 96,68; 42,118 10,146; "
            "68,118 96,140; 56,122 52,160"
        ),
    )
    _bloom(second.pen.at(33 + 35j, -20, 0.64))
    _bloom(second.pen.at(55 + 102j, 14, 1.05))
    return [animal, strip, first, second]
