"""Makes a page and a step on it from a seed. site/pages/promise.js builds the page from these fields."""

from dataclasses import dataclass, replace
from random import Random

NAMES = ("Alder", "Birch", "Cedar", "Elm", "Hazel", "Larch", "Maple", "Oak", "Rowan", "Willow")
LABELS = {"click": "Remove", "check": "Keep", "fill": "Note", "press": "Note", "select": "Size"}
# In "named" each control has a name of its own, and "deck" shows one item at a time. The rest need near=.
LAYOUTS = ("named", "deck", "table", "list", "cards", "grid", "headings", "fieldsets", "definitions")
RERENDERS = ("replace", "shuffle", "recycle")
NAVIGATIONS = ("reload", "redirect", "leave")
PRESS_HANDLERS = ("remove", "next", "disable", "popup", "alert")
# Longer than the library waits for a page that does not answer.
_HANG_MS = 2500
# A step that must pass is given time for a loaded machine. It does not use it.
_AMPLE_MS = 5000


@dataclass(frozen=True)
class Hazard:
    kind: str
    # "timer", "hover" (or focus) or "press" (of the button, of a key, or the first input).
    trigger: str
    times: int = 1
    # The period of a timer.
    every_ms: int = 0
    # How long a handler is busy, an overlay stays (0 is for good), or the server takes over a navigation.
    lasts_ms: int = 0


@dataclass(frozen=True)
class Trial:
    seed: int
    verb: str
    layout: str
    items: tuple[str, ...]
    # The items that have no control.
    lacking: tuple[str, ...]
    target: str
    hazards: tuple[Hazard, ...] = ()
    mask: str = "none"
    # The text, key or option.
    operand: str | None = None
    # What the control holds once the step has happened. None for a mask that spoils the text.
    holds: str | bool | None = None
    options: tuple[str, ...] = ()
    timeout_ms: int = _AMPLE_MS

    @property
    def label(self) -> str:
        return LABELS[self.verb]

    @property
    def cells(self) -> list[str]:
        target = f"{self.label} {self.target}" if self.layout == "named" else self.label
        near = [] if self.layout in ("named", "deck") else [f"near={self.target}"]
        return [self.verb, target, *filter(None, [self.operand]), *near, *self.options, f"timeout={self.timeout_ms}ms"]

    @property
    def is_possible(self) -> bool:
        return self.target not in self.lacking and not (self.verb == "fill" and self.holds is None)

    @property
    def is_benign(self) -> bool:
        """Whether the step must pass. On any other page it may fail, if it does so truthfully."""
        if not self.is_possible or len(self.hazards) > 1 or (self.hazards and self.mask != "none"):
            return False
        return all(self._is_harmless(hazard) for hazard in self.hazards)

    def _is_harmless(self, hazard: Hazard) -> bool:
        if hazard.kind == "busy":
            return hazard.lasts_ms < _HANG_MS
        if hazard.kind == "overlay":
            return hazard.trigger == "hover" and hazard.lasts_ms > 0
        return hazard.kind in RERENDERS or (self.verb == "click" and hazard.kind in ("remove", "popup"))


def trial(seed: int) -> Trial:
    random = Random(seed)
    verb = random.choices(list(LABELS), [8, 3, 5, 2, 2])[0]
    layout = random.choice(LAYOUTS)
    items = tuple(random.sample(NAMES, random.randint(2, 5)))
    target = items[0] if layout == "deck" else random.choice(items)
    lacking = tuple(item for item in items if random.random() < (0.05 if item == target else 0.2))
    count = 0 if target in lacking else random.choices([0, 1, 2], [3, 12, 5])[0]
    hazards = tuple(_hazard(random, verb) for _ in range(count))
    mask, operand, holds = _operand(random, verb)
    options = [f"atomic={random.random() < 0.6}"]
    if mask == "clamp" or (verb == "fill" and random.random() < 0.2):
        options.append("commit=True")
    if any(hazard.kind == "alert" for hazard in hazards) and random.random() < 0.5:
        options.append("dialog=accept")
    made = Trial(seed, verb, layout, items, lacking, target, hazards, mask, operand, holds, tuple(options))
    return made if made.is_benign else replace(made, timeout_ms=random.choice([20, 50, 50, 100, 100, 250]))


def _hazard(random: Random, verb: str) -> Hazard:
    families = [RERENDERS, NAVIGATIONS, ("busy",), ("overlay",), PRESS_HANDLERS]
    kind = random.choice(random.choices(families, [6, 4, 2, 3, 0 if verb in ("fill", "select") else 5])[0])
    if kind in PRESS_HANDLERS:
        return Hazard(kind, "press")
    trigger = random.choice(["timer", "hover", "press"])
    if kind in RERENDERS and trigger == "timer":
        return Hazard(kind, trigger, times=10_000, every_ms=random.choice([8, 16, 40]))
    # A step takes from a few milliseconds to a few dozen, and a timer is to fall into each part of it.
    every_ms = random.randint(0, 40) if trigger == "timer" else 0
    if kind == "busy":
        lasts_ms = random.choices([10, 40, 120, _HANG_MS], [20, 12, 6, 1])[0]
        return Hazard(kind, trigger, 1, every_ms, lasts_ms)
    lasts_ms = 0 if kind in RERENDERS else random.choice([0, 10, 20, 40])
    return Hazard(kind, trigger, random.choice([1, 1, 2]), every_ms, lasts_ms)


def _operand(random: Random, verb: str) -> tuple[str, str | None, str | bool | None]:
    """The mask, the operand and what the control then holds."""
    if verb == "fill":
        return _text(random)
    if verb == "select":
        size = random.choice(["Small", "Large", "Larger"])
        return "none", size, size
    if verb == "press":
        return "none", random.choice(["Enter", "Escape", "ArrowDown"]), None
    return "none", None, True if verb == "check" else None


def _text(random: Random) -> tuple[str, str, str | None]:
    words = " ".join(random.sample(["ada", "tea", "for", "two", "kettle"], 2))
    number, cents = random.randint(1000, 99_999), random.randint(11, 99)
    code = str(random.randint(10**9, 10**10 - 1))
    if random.random() < 0.55:
        return "none", *[random.choice([words, code])] * 2
    kept = [
        ("upper", words, words.upper()),
        ("thousands", str(number), f"{number:,}"),
        ("cents", f"{number}.{cents}", f"{number}.{cents}"),
        ("digits", f"{code[:3]} {code[3:6]} {code[6:]}", code),
        ("phone", code, f"({code[:3]}) {code[3:6]}-{code[6:]}"),
        ("cut", code[:5], code[:5]),
        ("clamp", "7", "7"),
    ]
    spoilt = [
        ("thousands", f"{cents}.{cents}"),
        ("thousands", f"-{number}"),
        ("cents", str(number)),
        ("digits", f"{words} {cents}"),
        ("unspaced", words),
        ("cut", code),
        ("clamp", str(cents)),
    ]
    return random.choice(kept) if random.random() < 0.6 else (*random.choice(spoilt), None)
