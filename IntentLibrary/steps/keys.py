"""One set of key names for every backend."""

import re
from typing import NamedTuple

from IntentLibrary.errors import UsageError, did_you_mean


class Key(NamedTuple):
    """A key as on a US keyboard, with the DOM's ``key``, ``code`` and ``keyCode``."""

    name: str
    code: str = ""
    number: int = 0
    text: str = ""
    shifted: bool = False


MODIFIERS = {
    "Alt": Key("Alt", "AltLeft", 18),
    "Control": Key("Control", "ControlLeft", 17),
    "Meta": Key("Meta", "MetaLeft", 91),
    "Shift": Key("Shift", "ShiftLeft", 16),
}
_NUMBERS = {"Backspace": 8, "Tab": 9, "Pause": 19, "Escape": 27, "PageUp": 33, "PageDown": 34, "End": 35, "Home": 36}
_NUMBERS |= {"ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40, "Insert": 45, "Delete": 46}
_NUMBERS |= {f"F{n}": 111 + n for n in range(1, 13)}
NAMED = {name: Key(name, name, number) for name, number in _NUMBERS.items()} | MODIFIERS
NAMED |= {"Enter": Key("Enter", "Enter", 13, "\r"), "Space": Key(" ", "Space", 32, " ")}

_ALIASES = {"ctrl": "Control", "cmd": "Meta", "command": "Meta", "option": "Alt", "esc": "Escape", "return": "Enter"}
_ALIASES |= {"del": "Delete", "up": "ArrowUp", "down": "ArrowDown", "left": "ArrowLeft", "right": "ArrowRight"}
_BY_SPELLING = {name.lower(): name for name in NAMED} | _ALIASES

_SYMBOL_KEYS = [(f"{n}{shifted}", f"Digit{n}", 48 + n) for n, shifted in enumerate(")!@#$%^&*(")]
_SYMBOL_KEYS += [(";:", "Semicolon", 186), ("=+", "Equal", 187), (",<", "Comma", 188), ("-_", "Minus", 189)]
_SYMBOL_KEYS += [(".>", "Period", 190), ("/?", "Slash", 191), ("`~", "Backquote", 192), ("[{", "BracketLeft", 219)]
_SYMBOL_KEYS += [("\\|", "Backslash", 220), ("]}", "BracketRight", 221), ("'\"", "Quote", 222)]
_LETTER_KEYS = [(chr(n + 32) + chr(n), f"Key{chr(n)}", n) for n in range(65, 91)]
_CHARACTERS = {
    char: Key(char, code, number, char, shifted=char == pair[1])
    for pair, code, number in _SYMBOL_KEYS + _LETTER_KEYS
    for char in pair
} | {" ": NAMED["Space"], "\n": NAMED["Enter"]}


# No key types these: a tab would leave the field, and WebDriver reads the private use area as key names.
KEYLESS = re.compile("[\x00-\x09\x0b-\x1f\x7f\ue000-\uf8ff\ufe0f\u200d\U00010000-\U0010ffff]")
# The browser acts on these itself, and only when they come from a real keyboard.
_BROWSERS_OWN = re.compile(
    r"(Control\+|Shift\+)*F5|F11|F12|Alt\+(ArrowLeft|ArrowRight|Home)|(Control|Meta)\+(Shift\+)?([rtwn]|Tab)", re.I
)


class Chord(NamedTuple):
    modifiers: tuple[Key, ...]
    key: Key

    def __str__(self) -> str:
        return "+".join("Space" if key.name == " " else key.name for key in (*self.modifiers, self.key))


def key_for(char: str) -> Key:
    """The key that types ``char``. One that no US key types has text and no code."""
    return _CHARACTERS.get(char) or Key(char, text=char)


def parse_modifiers(text: str) -> tuple[Key, ...]:
    keys = tuple(_key(name) for name in text.replace(",", "+").split("+") if name.strip())
    for key in keys:
        if key.name not in MODIFIERS:
            raise UsageError(f"'{key.name}' is not a modifier. They are {', '.join(MODIFIERS)}.")
    return keys


def parse_chord(text: str) -> Chord:
    """Reads ``Enter``, ``a``, ``Control+A`` or ``Control++``."""
    held, _, last = text[:-1].rpartition("+")
    modifiers, key = parse_modifiers(held), _key(last + text[-1:])
    if modifiers and key.code.startswith("Key"):
        # The capital in Control+A names the key. Only Shift makes it a capital.
        key = key_for(key.name.upper() if MODIFIERS["Shift"] in modifiers else key.name.lower())
    return Chord(modifiers, key)


def check_reaches_page(chord: Chord) -> Chord:
    if _BROWSERS_OWN.fullmatch(str(chord)):
        hint = "Intent    navigate    <url>, or the backend's keyword to reload, go back or open a tab"
        raise UsageError(f"{chord} is one of the browser's own keys, which do nothing when a test sends them.", [hint])
    return chord


def _key(name: str) -> Key:
    if len(name) == 1 or len(name := name.strip()) == 1:
        return key_for(name)
    spelling = name.lower().replace("_", "").replace(" ", "")
    if spelling not in _BY_SPELLING:
        raise UsageError(
            f"'{name}' is not a key.{did_you_mean(name, NAMED)} Use one character, or one of {', '.join(NAMED)}.",
            ["a chord such as Control+A, or fill to enter text"],
        )
    return NAMED[_BY_SPELLING[spelling]]
