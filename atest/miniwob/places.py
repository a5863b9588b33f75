"""The words in which a sorting task says where an item goes."""


def place_meant_by(words: str, start: int) -> int:
    """The index at which the item at ``start`` should end up. The last one is -1."""
    match words.split():
        case [direction, "by", "one", "position"]:
            return start + {"up": -1, "down": 1}[direction]
        case ["to", "the", ordinal, "position"]:
            return int(ordinal[:-2]) - 1
        case ["to", "the", end]:
            return {"top": 0, "bottom": -1}[end]
    raise ValueError(f"'{words}' names no place.")
