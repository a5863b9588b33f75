"""A suite before it is laid out."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from IntentLibrary.recording.model import Definition, Line


@dataclass
class Document:
    # A step may have a BDD prefix or a Boolean in one of these.
    languages: list[str] = field(default_factory=list)
    settings: list[Line] = field(default_factory=list)
    variables: list[Line] = field(default_factory=list)
    tests: list[Definition] = field(default_factory=list)
    keywords: list[Definition] = field(default_factory=list)

    def lines(self) -> Iterator[Line]:
        yield from self.settings
        yield from self.variables
        for definition in (*self.tests, *self.keywords):
            yield from definition.lines

    def rewrite_cells(self, rewrite: Callable[[str], str]) -> None:
        """Applies ``rewrite`` to every argument, and to the names of calls, which may have embedded arguments."""
        for lines in (self.settings, self.variables, *(each.lines for each in (*self.tests, *self.keywords))):
            lines[:] = [
                line._replace(name=rewrite(line.name) if line.usage else line.name, args=tuple(map(rewrite, line.args)))
                for line in lines
            ]
