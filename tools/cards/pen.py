"""The pen that cards are drawn with. Text arguments hold curves, separated by semicolons."""

from dataclasses import dataclass, field, replace

from . import svg
from .geometry import Path, blade, circle, curve, loop, parse, points_of, polar, sliver, stroke
from .palette import BLACK, WHITE

OUTLINE = 1.1


@dataclass(frozen=True)
class Pen:
    """Adds marks to a card. Line widths are in card units whatever the pen's scale."""

    marks: list[svg.Mark] = field(default_factory=list)
    origin: complex = 0j
    axis: complex = 1 + 0j
    mirrored: bool = False

    def at(self, point: complex, turn: float = 0, scale: float = 1, *, flip: bool = False) -> "Pen":
        """A pen on the same card with its origin at `point`; `flip` swaps left and right."""
        axis = self.axis * polar(scale, -turn if self.mirrored else turn)
        return replace(self, origin=self._place(point), axis=axis, mirrored=self.mirrored != flip)

    def shape(
        self, outline: str | Path, fill: str, line: float = OUTLINE, ink: str = BLACK
    ) -> None:
        """A filled shape with an outline."""
        paths = map(loop, outline.split(";")) if isinstance(outline, str) else [outline]
        self.marks.extend((svg.Style(fill, line, ink), path.mapped(self._place)) for path in paths)

    def fill(self, outline: str | Path, colour: str = BLACK) -> None:
        """A filled shape with no outline."""
        self.shape(outline, colour, 0)

    def line(self, course: str | Path, width: float = 0.7, ink: str = BLACK) -> None:
        """An even line."""
        paths = [curve(text) for text in course.split(";")] if isinstance(course, str) else [course]
        for path in paths:
            self.shape(path, "none", width, ink)

    def brush(self, strokes: str, colour: str = BLACK, line: float = 0, ink: str = BLACK) -> None:
        """Brush strokes whose points carry widths."""
        for text in strokes.split(";"):
            self.shape(stroke(parse(text)), colour, line, ink)

    def flicks(self, strokes: str, width: float, colour: str = BLACK) -> None:
        """Quick marks, pointed at both ends; each is a start, a point it bends to, and an end."""
        for text in strokes.split(";"):
            start, middle, end = points_of(text)
            bend = -((middle - start) / (end - start)).imag
            self.fill(sliver(start, end, width, bend), colour)

    def dot(self, centre: complex, radius: float, colour: str = BLACK, line: float = 0) -> None:
        """A disc."""
        self.shape(circle(centre, radius), colour, line)

    def feathers(self, row: "Plumage", fill: str, line: float = 0.7, ink: str = BLACK) -> None:
        """A row of feathers, each lying over the one before."""
        roots, tips = curve(row.roots).stations(row.count), curve(row.tips).stations(row.count)
        for (root, _), (tip, _) in zip(roots, tips, strict=True):
            self.shape(blade(root, tip, row.width, row.bend), fill, line, ink)

    def _place(self, point: complex) -> complex:
        return self.origin + self.axis * (-point.conjugate() if self.mirrored else point)


@dataclass(frozen=True)
class Plumage:
    """Feathers that grow from one curve and end on another."""

    roots: str
    tips: str
    count: int
    width: float
    bend: float = 0.0


@dataclass(frozen=True)
class Card:
    """A card's code, what it shows, and the pen that holds its drawing."""

    code: str
    subject: str
    ground: str = WHITE
    keyline: str = BLACK
    pen: Pen = field(default_factory=Pen)

    def to_svg(self) -> str:
        """The finished file."""
        title = f"{self.code} {self.subject}"
        return svg.document(title, self.pen.marks, self.ground, self.keyline)
