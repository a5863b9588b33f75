"""The values that must appear in nothing that a run writes. Every layer imports this, so it imports none of them."""

from IntentLibrary.secrets.registry import MASK, known, redact, redact_all, remember, reveal

__all__ = ["MASK", "known", "redact", "redact_all", "remember", "reveal"]
