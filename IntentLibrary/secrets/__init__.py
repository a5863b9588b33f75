"""The values that must appear in nothing that a run writes. Every layer imports this, so it imports none of them."""

from IntentLibrary.secrets.registry import ENCODINGS, MASK, is_distinctive, known, redact, redact_all, remember, reveal

__all__ = ["ENCODINGS", "MASK", "is_distinctive", "known", "redact", "redact_all", "remember", "reveal"]
