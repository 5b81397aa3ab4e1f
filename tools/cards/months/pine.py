"""January: pine, and the crane under the sun."""

from ..geometry import Knot, blade, polar, scallops, span, through
from ..motifs import badge, eye, ribbon
from ..palette import BLACK, CHARCOAL, ORANGE, RED, WHITE, YELLOW
from ..pen import Card, Pen, Plumage

# Half-widths down a spire, as fractions of its girth: a round crown, then swelling tiers.
_PROFILE = ((3, 0.42), (11, 0.72), (21, 0.8), (30, 0.78), (41, 1.0), (56, 1.0), (72, 1.2))


def _spire(pen: Pen, tip: complex, girth: float, lean: float = 0) -> None:
    tree = pen.at(tip, lean)
    depth = max(165 - tip.imag, 80)
    right = [complex(girth * share, y) for y, share in (*_PROFILE, (depth, 1.3))]
    left = [-point.conjugate() for point in reversed(right)]
    edge = through([Knot(point) for point in (*left, 0j, *right)], closed=False)
    for reach in (-5 - 6j, 5 - 6j, -11j):
        tree.shape(blade(2j, reach, 3.6), YELLOW, 0.7)
    bristles = []
    for index, (point, tangent) in enumerate(edge.stations(int(depth * 0.62))):
        needle = -1j * tangent * (2.6, 3.4, 2.9)[index % 3] - 2.4j * abs(tangent.imag)
        bristles += [point - tangent * 1.5, point + needle]
    tree.fill(scallops(bristles, 0))
    for tier in range(18, int(150 - tip.imag), 19):
        root = complex(2 if tier % 2 else -2, tier)
        for angle in range(-150, -29, 30):
            near, far = root + polar(1.5, angle), root + polar(girth * 0.62, angle)
            tree.line(span(near, far), 0.5, CHARCOAL)


def _base(pen: Pen) -> None:
    pen.fill("0,108! 30,114 64,114 100,106! 100,163! 0,163!")


def _crane_legs(pen: Pen) -> None:
    pen.brush("42,115,3 41,130,1.8 41,133,2.8 41.5,136,1.7 43,150,1.6", ORANGE, 0.5)
    pen.brush("50,113,3 52,128,1.8 52.3,131,2.8 52,134,1.7 51,147,1.6", ORANGE, 0.5)
    pen.line("37,153 43,150! 49,154; 43,150 43,154.5; 47,149 51,147! 57,150", 1.2, ORANGE)


def _crane(pen: Pen) -> None:
    body = (
        "47,36.5! 41.5,37 36.5,41.5 35,49 38,58 44,67 47.5,75 46,81! 37,85 28,94 22,109! "
        "34,117 48,117 61,110 67.5,97 65,84 57.5,72 49.5,62 44.5,53 45.5,47 50,42!"
    )
    _crane_legs(pen)
    pen.shape(body, WHITE)
    tail = Plumage("40,110 32,104 29,95", "33,139 18,135 9,119", 6, 7.5, 0.16)
    pen.feathers(tail, BLACK, 0.45, WHITE)
    pen.feathers(Plumage("55,104 44,97 35,91", "38,123 26,119 18,107", 6, 7, 0.06), WHITE)
    pen.feathers(Plumage("59,98 50,91 39,86", "48,115 35,110 25,100", 6, 7, 0.06), WHITE)
    pen.feathers(Plumage("60,91 53,86 44,82", "55,107 43,102 33,93", 5, 6.6, 0.06), WHITE)
    pen.fill("61,93 56,95 48,93 41,87 44,83 50,80 58,83", WHITE)
    pen.flicks("57,88 56,93 52,96; 52,86 50,91 46,92; 48,84 45,87 41,88", 0.8)
    pen.flicks("58,82 62,92 58,104; 63,88 64.5,95 63,102", 0.9)
    pen.fill(
        "50,42! 45.5,47 44.5,53 49.5,62 57.5,72 60,76! 55,73! 55.5,78! 51,73! 50,77! "
        "47.4,73 44,67 39.6,60.4! 39,51 41.5,45.5 46,42"
    )
    pen.shape("47,36.5! 41,36 36.3,41.5! 41,40.2", RED, 0.7)
    pen.shape("46.5,37! 57,31 68,26! 59,34.5 49.5,42.5! 47.3,40.3", YELLOW, 0.8)
    pen.line("47.5,40.3 57,33.3 66,27.3", 0.5)
    eye(pen, 43.6 + 41.8j, 1.6, YELLOW)


def cards() -> list[Card]:
    """1K, 1R, 1P1 and 1P2."""
    bright, strip = Card("1K", "pine, crane"), Card("1R", "pine, red poem ribbon")
    first, second = Card("1P1", "pine, junk"), Card("1P2", "pine, junk")
    bright.pen.dot(90 + 12j, 44, RED, 1.2)
    _base(bright.pen)
    _spire(bright.pen, 14 + 56j, 12)
    _spire(bright.pen, 82 + 72j, 16)
    _crane(bright.pen)
    badge(bright.pen, 75.5 + 138j)
    for card, spires in (
        (strip, ((66 + 32j, 15, 1), (17 + 84j, 13, -2), (90 + 88j, 11, 2), (46 + 84j, 15, 0))),
        (first, ((48 + 44j, 16, 0), (17 + 90j, 13, -4), (81 + 74j, 14, 3))),
        (second, ((24 + 60j, 15, -2), (77 + 42j, 15, 2), (52 + 96j, 14, 0))),
    ):
        _base(card.pen)
        for tip, girth, lean in spires:
            _spire(card.pen, tip, girth, lean)
    ribbon(strip.pen, 46 + 80j, -13, "홍단")
    return [bright, strip, first, second]
