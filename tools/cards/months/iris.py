"""May: iris, and the eight-plank bridge."""

from ..geometry import points_of
from ..motifs import cloud, ribbon, twig
from ..palette import BLACK, BLUE, RED, WHITE, YELLOW
from ..pen import Card, Pen


def _flower(pen: Pen) -> None:
    for side in (pen, pen.at(0j, flip=True)):
        side.shape("1,0! 4,-10 10,-17 14,-19! 14,-11 9,-4", BLUE, 1)
        side.flicks("3,-2 8,-8 12,-15", 0.9, WHITE)
    pen.shape("0,1! -4.6,-9 -4,-18 0,-25! 4,-18 4.6,-9", BLUE, 1)
    pen.flicks("0,-2 0.3,-11 0,-20", 1, WHITE)
    for side in (pen, pen.at(0j, 4, flip=True)):
        side.shape("0,1! 8,-3.5 18,-3 24,4 25,12 22,20! 18,16.5 13,14.5 9,7", BLUE, 1)
        side.flicks("10,3 15,7 17,13; 13,2 19,7 21,15; 15,0 21,4 23,10", 0.6)
        side.flicks("1,1 9,0 17,3", 2.6, YELLOW)
    pen.shape("0,0! 6,5 10.5,14 8,22 3.5,25 0,29! -4,25 -8.5,22 -10.5,14 -6,5", BLUE, 1)
    pen.flicks("-3,9 -6,15 -5.5,21; 3,9 6,15 5.5,21; 0,15 0.2,20 0,26", 0.7)
    pen.shape("0,-1! 3,6 0,17! -3,6", YELLOW, 0.5)


def _plant(pen: Pen, swords: str, stem: str, scale: float) -> None:
    """Sword leaves (root, bend, tip) and a flower on the end of `stem`."""
    pen.flicks(swords, 7.5)
    twig(pen, stem, 2.6, 2.2)
    *_, neck, head = points_of(stem)
    _flower(pen.at(head, (head - neck).real * 0.8, scale))


def _bud(pen: Pen, stem: str) -> None:
    twig(pen, stem, 2.2, 1.8)
    bud = pen.at(points_of(stem)[-1])
    bud.shape("0,2! -4,-6 -2.6,-14 1,-21! 4,-12 4,-4", BLUE, 1)
    bud.flicks("-2,-3 1,-9 1,-17", 0.8, WHITE)
    bud.flicks("0,8 -3,0 -6,-8; 0,8 3,1 5,-5", 2.6)


def _bridge(pen: Pen) -> None:
    pen.shape("0,108! 30,105 66,109 100,104! 100,163! 0,163!", BLUE)
    pen.flicks(
        (
            "60,114 74,112 90,115; 74,121 84,119 96,121; 4,138 14,136 26,139; "
            "8,145 15,143.5 22,145; 64,153 78,151 92,154"
        ),
        1.3,
        WHITE,
    )
    for deck, side, seams in (
        (
            "0,98! 52,107! 44,121! 0,113!",
            "0,113! 44,121! 44,124.5! 0,116.5!",
            "0,103 49,112; 0,108 46,116.5",
        ),
        (
            "30,116! 48,109! 100,129! 84,139!",
            "30,116! 84,139! 84,143! 30,120!",
            "36,113.6 89,135.6; 42,111.3 94,132.4",
        ),
        (
            "70,127! 88,138! 40,164! 10,160!",
            "88,138! 88,142! 48,164! 40,164!",
            "76,130.6 20,161; 82,134.3 30,163",
        ),
    ):
        pen.fill(side)
        pen.shape(deck, YELLOW)
        pen.line(seams, 0.7)
    for top in points_of("14,110 38,119 66,108 88,134 30,134"):
        post = pen.at(top)
        post.shape("-2.4,0! 2.4,0! 2.4,14! 0,15 -2.4,14!", BLACK, 0.5, WHITE)
        post.shape("-2.9,-3! 0,-4.2 2.9,-3! 2.9,2! 0,3 -2.9,2!", RED, 0.8)


def cards() -> list[Card]:
    """5A, 5R, 5P1 and 5P2."""
    animal, strip = Card("5A", "iris, bridge"), Card("5R", "iris, red ribbon")
    first, second = Card("5P1", "iris, junk"), Card("5P2", "iris, junk")
    cloud(animal.pen, "48,2 100,0 100,38 86,36 75,28 62,24 53,14", "70,14 86,24")
    _plant(
        animal.pen,
        (
            "24,125 12,84 9,40; 30,125 22,94 12,70; 44,125 54,84 70,44; 52,125 70,88 90,60; "
            "40,125 44,96 52,68; 66,125 80,100 94,86; 34,125 30,100 26,72"
        ),
        "36,115 36,80 35,46",
        0.95,
    )
    _bud(animal.pen, "60,115 72,90 78,70")
    _bridge(animal.pen)
    _plant(
        strip.pen,
        (
            "36,180 16,130 8,84; 44,180 32,130 28,90; 54,180 54,130 48,80; 62,180 78,130 91,78; "
            "70,180 84,146 96,120; 58,180 64,134 62,90; 26,180 14,152 4,132"
        ),
        "64,165 71,110 69,52",
        0.94,
    )
    ribbon(strip.pen, 28 + 76j, 3)
    _plant(
        first.pen,
        (
            "38,180 18,120 11,56; 44,180 33,132 28,84; 54,180 66,126 72,78; "
            "60,180 80,116 89,44; 66,180 82,146 96,116; 30,180 16,150 4,124; "
            "50,180 54,136 58,94"
        ),
        "48,165 46,110 48,48",
        1.25,
    )
    _plant(
        second.pen,
        (
            "30,180 14,130 9,86; 40,180 30,140 22,104; 48,180 56,110 60,22; "
            "58,180 76,128 91,76; 68,180 82,152 96,130; 52,180 62,144 68,104; "
            "44,180 46,140 50,104"
        ),
        "40,165 38,120 36,68",
        1.12,
    )
    _bud(second.pen, "58,165 73,100 78,50")
    return [animal, strip, first, second]
