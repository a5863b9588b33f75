"""An element of a device's page source, in terms that hold for Android and iOS alike."""

from dataclasses import dataclass
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> Point:
        return self.point(0.5, 0.5)

    def point(self, across: float, down: float) -> Point:
        """By fractions of the width and the height."""
        return self.left + self.width * across, self.top + self.height * down

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] < self.right and self.top <= point[1] < self.bottom

    def cut_to(self, other: "Box") -> "Box | None":
        left, top = max(self.left, other.left), max(self.top, other.top)
        width, height = min(self.right, other.right) - left, min(self.bottom, other.bottom) - top
        return Box(left, top, width, height) if width > 0 and height > 0 else None

    def level_with(self, other: "Box") -> bool:
        """Whether the two stand on one line."""
        return self.top <= other.centre[1] < self.bottom or other.top <= self.centre[1] < other.bottom


@dataclass(frozen=True, kw_only=True)
class Widget:
    # The platform's class or type.
    kind: str
    # An ARIA role, "text", or nothing for a mere container.
    role: str
    # A toast has no box.
    box: Box | None
    identifier: str = ""
    accessibility_id: str = ""
    label: str = ""
    text: str = ""
    placeholder: str = ""
    # What a field or a wheel holds.
    value: str | None = None
    checked: bool | None = None
    displayed: bool = True
    enabled: bool = True
    selected: bool = False
    focused: bool = False
    password: bool = False
    takes_touches: bool = False
    scrolls: bool = False
    # A class that only ever scrolls left and right.
    sideways: bool = False
    # Takes its value as keys, where a drop-down list opens.
    wheel: bool = False
    # Of two siblings, the higher layer is drawn on top.
    layer: int = 0
    # Drawn over the content, wherever it stands in the tree.
    floats: bool = False
