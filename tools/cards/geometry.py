"""Curves. A point is a complex number: x to the right, y down, angles clockwise in degrees.

Artwork is written as text: "10,20 30,25 40,60!" is a smooth curve through three points, and
"!" makes a point a sharp corner. A brush stroke gives each point a width as well: "10,20,3".
"""

import cmath
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

Cubic = tuple[complex, complex, complex, complex]

_HANDLE = 0.36  # Of the chord; a little over a third keeps sparse curves round.


@dataclass(frozen=True)
class Knot:
    """A point that a curve passes through."""

    point: complex
    corner: bool = False
    width: float = 0.0


@dataclass(frozen=True)
class Path:
    """A run of joined cubic Bézier segments."""

    segments: tuple[Cubic, ...]
    closed: bool

    def mapped(self, move: Callable[[complex], complex]) -> "Path":
        """The path with `move` applied to every control point."""
        moved = tuple((move(a), move(b), move(c), move(d)) for a, b, c, d in self.segments)
        return Path(moved, self.closed)

    def clockwise(self) -> "Path":
        """The same outline wound clockwise, so that overlapping fills leave no holes."""
        points = [evaluate(segment, t) for segment in self.segments for t in (0, 0.3, 0.7)]
        if sum((a.conjugate() * b).imag for a, b in pairwise([*points, points[0]])) >= 0:
            return self
        return Path(tuple((d, c, b, a) for a, b, c, d in reversed(self.segments)), self.closed)

    def stations(self, count: int) -> list[tuple[complex, complex]]:
        """`count` evenly spaced (point, unit tangent) pairs, both ends included."""
        points = [evaluate(segment, i / 24) for segment in self.segments for i in range(24)]
        points.append(self.segments[-1][3])
        steps = list(pairwise(points))
        total = sum(abs(b - a) for a, b in steps)
        found: list[tuple[complex, complex]] = []
        walked = 0.0
        for a, b in steps:
            length = abs(b - a)
            while (ahead := total * len(found) / (count - 1) - walked) <= length + 1e-6:
                found.append((a + unit(b - a) * ahead, unit(b - a)))
            walked += length
        return found


def unit(vector: complex) -> complex:
    """`vector` at length one; zero stays zero."""
    return vector / abs(vector) if vector else 0j


def polar(length: float, degrees: float) -> complex:
    """The vector of that length and direction."""
    return cmath.rect(length, math.radians(degrees))


def heading(vector: complex) -> float:
    """The direction of `vector` in degrees."""
    return math.degrees(cmath.phase(vector))


def evaluate(segment: Cubic, t: float) -> complex:
    """The point of `segment` at parameter `t`."""
    a, b, c, d = segment
    s = 1 - t
    return s * s * s * a + 3 * s * s * t * b + 3 * s * t * t * c + t * t * t * d


def halves(segment: Cubic) -> tuple[Cubic, Cubic]:
    """`segment` cut at its middle parameter."""
    a, b, c, d = segment
    middle = evaluate(segment, 0.5)
    first = (a, (a + b) / 2, (a + 2 * b + c) / 4, middle)
    return first, (middle, (b + 2 * c + d) / 4, (c + d) / 2, d)


def bow(start: complex, end: complex, bulge: float) -> Cubic:
    """An arc whose middle lies `bulge` chords to the left of the line from `start` to `end`."""
    control = (start + end) / 2 - 2j * bulge * (end - start)
    return (start, (start + 2 * control) / 3, (end + 2 * control) / 3, end)


def parse(text: str) -> list[Knot]:
    """The knots of one curve in the notation above."""
    knots = []
    for word in text.split():
        x, y, *width = (float(number) for number in word.rstrip("!").split(","))
        knots.append(Knot(complex(x, y), word.endswith("!"), *width))
    return knots


def points_of(text: str) -> list[complex]:
    """The bare points of `text`."""
    return [knot.point for knot in parse(text)]


def _tangent(knots: Sequence[Knot], index: int, closed: bool) -> complex | None:
    if knots[index].corner or (not closed and index in (0, len(knots) - 1)):
        return None
    before, here, after = (knots[(index + step) % len(knots)].point for step in (-1, 0, 1))
    return unit(unit(here - before) + unit(after - here))


def _join(start: complex, leave: complex | None, end: complex, arrive: complex | None) -> Cubic:
    """A free end mirrors the other end's tangent, which gives a near-circular arc."""
    chord = unit(end - start)
    if leave is None:
        leave = chord if arrive is None else chord * chord * arrive.conjugate()
    if arrive is None:
        arrive = chord * chord * leave.conjugate()
    reach = abs(end - start) * _HANDLE
    return (start, start + leave * reach, end - arrive * reach, end)


def through(knots: Sequence[Knot], *, closed: bool) -> Path:
    """The smooth curve through `knots`."""
    ends = [(knot.point, _tangent(knots, i, closed)) for i, knot in enumerate(knots)]
    if closed:
        ends.append(ends[0])
    return Path(tuple(_join(*a, *b) for a, b in pairwise(ends)), closed)


def curve(text: str) -> Path:
    """An open curve."""
    return through(parse(text), closed=False)


def loop(text: str) -> Path:
    """A closed outline."""
    return through(parse(text), closed=True)


def scallops(points: Sequence[complex], bulge: float, *, closed: bool = True) -> Path:
    """Arcs from point to point; a positive bulge swells a clockwise outline."""
    ends = [*points, points[0]] if closed else points
    return Path(tuple(bow(a, b, bulge) for a, b in pairwise(ends)), closed)


def lobes(points: Sequence[complex], swell: float) -> Path:
    """Like `scallops`, but each arc is a full round lobe, as on a cloud or a petal."""
    segments = []
    for a, b in pairwise([*points, points[0]]):
        out = -1j * swell * (b - a)
        segments.append((a, a + out, b + out, b))
    return Path(tuple(segments), closed=True)


def circle(centre: complex, radius: float) -> Path:
    """A circle."""
    spokes = [radius * 1j**quarter for quarter in range(5)]
    segments = tuple(
        (centre + a, centre + a + 0.5523 * b, centre + b + 0.5523 * a, centre + b)
        for a, b in pairwise(spokes)
    )
    return Path(segments, closed=True)


def sliver(start: complex, end: complex, width: float, bend: float = 0.0) -> Path:
    """A mark pointed at both ends: a hair, a vein or a blade of grass."""
    half = width / 2 / abs(end - start)
    return Path((bow(start, end, bend + half), bow(end, start, half - bend)), closed=True)


def blade(root: complex, tip: complex, width: float, bend: float = 0.0) -> Path:
    """A feather or petal: narrow at the root and widest near its blunt tip."""
    along = tip - root
    side = -1j * unit(along) * width * 0.72
    lean = -1j * along * bend
    near, far = root + along * 0.25 + lean, root + along * 0.88 + lean * 0.6
    return Path(
        ((root, near + side * 0.7, far + side, tip), (tip, far - side, near - side * 0.7, root)),
        closed=True,
    )


def span(start: complex, end: complex, bulge: float = 0.0) -> Path:
    """A line, or with a `bulge` an arc."""
    return Path((bow(start, end, bulge),), closed=False)


def stroke(knots: Sequence[Knot]) -> Path:
    """The outline of a brush drawn through `knots`, swelling and thinning with their widths."""
    samples: list[tuple[complex, complex, float]] = []
    spine = through(knots, closed=False).segments
    for segment, (first, second) in zip(spine, pairwise(knots), strict=True):
        for t in (0, 0.5, 1) if second is knots[-1] else (0, 0.5):
            tangent = unit(evaluate(segment, t + 0.01) - evaluate(segment, t - 0.01))
            radius = (first.width + (second.width - first.width) * t) / 2
            samples.append((evaluate(segment, t), tangent, radius))
    back = [(point, -tangent, radius) for point, tangent, radius in reversed(samples)]
    return Path(_flank(samples) + _flank(back), closed=True)


def _flank(samples: Sequence[tuple[complex, complex, float]]) -> tuple[Cubic, ...]:
    """One side of a brush stroke and the round cap that ends it."""
    side = [Knot(point - 1j * tangent * radius) for point, tangent, radius in samples]
    point, tangent, radius = samples[-1]
    start, end, out = side[-1].point, point + 1j * tangent * radius, tangent * radius * 1.15
    return (*through(side, closed=False).segments, (start, start + out, end + out, end))
