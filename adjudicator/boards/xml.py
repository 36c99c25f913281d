"""The elements of an XML file, each with its line. No entity is expanded and nothing is fetched."""

from dataclasses import dataclass, field
from xml.parsers.expat import ErrorString

from adjudicator.boards.findings import Findings
from adjudicator.errors import Unusable
from adjudicator.limits import MAX_XML_ELEMENTS


@dataclass
class Element:
    tag: str
    line: int
    attributes: dict[str, str]
    children: "list[Element]" = field(default_factory=list)

    def __getitem__(self, name: str) -> str:
        return self.attributes.get(name, "").strip()


class _Collector:
    def __init__(self) -> None:
        from defusedxml.ElementTree import XMLParser  # which no other kind of board needs

        self.parser = XMLParser(target=self)
        self._expat = self.parser.parser
        self._open: list[Element] = []
        self.elements: list[Element] = []

    @property
    def line(self) -> int:
        return int(self._expat.CurrentLineNumber)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if len(self.elements) == MAX_XML_ELEMENTS:
            raise Unusable(f"This file has more than the limit of {MAX_XML_ELEMENTS:,} elements.")
        element = Element(tag, self.line, attributes)
        if self._open:
            self._open[-1].children.append(element)
        self._open.append(element)
        self.elements.append(element)

    def end(self, tag: str) -> None:
        self._open.pop()

    def close(self) -> None:
        """The parser calls this last."""


def elements(text: str, findings: Findings) -> list[Element]:
    """In the order of the file, so the root is first."""
    from defusedxml import DefusedXmlException
    from defusedxml.ElementTree import ParseError

    collector = _Collector()
    try:
        collector.parser.feed(text)
        collector.parser.close()
    except ParseError as error:
        raise findings.give_up(error.position[0], f"This is not XML: {ErrorString(error.code)}.") from None
    except DefusedXmlException:
        raise findings.give_up(collector.line, "XML entities are not read. Write out what they stand for.") from None
    return collector.elements
