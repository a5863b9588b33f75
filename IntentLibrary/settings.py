"""The library's import arguments."""

from dataclasses import dataclass
from datetime import timedelta


@dataclass(frozen=True)
class Settings:
    backend: str | None = None
    atomic: bool | None = None
    timeout: timedelta | None = None
    base_url: str | None = None
    browser: str = "chromium"
    headless: bool | None = None
    test_id_attribute: str = "data-testid"
    settle: bool = True
