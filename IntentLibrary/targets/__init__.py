"""The target language."""

from IntentLibrary.targets.model import PREFIXES, Durable, Filter, Part, Query, Target
from IntentLibrary.targets.parser import parse_target
from IntentLibrary.targets.writing import as_cell, quoted

__all__ = ["PREFIXES", "Durable", "Filter", "Part", "Query", "Target", "as_cell", "parse_target", "quoted"]
