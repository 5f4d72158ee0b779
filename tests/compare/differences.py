"""Where two modules of one shader disagree."""

from collections.abc import Iterator
from typing import NamedTuple

from facts import capabilities_of, facts_of, resources_of
from module import Module


class Difference(NamedTuple):
    topic: str
    subject: str
    line: int
    ours: frozenset[str]
    theirs: frozenset[str]

    def __str__(self) -> str:
        where = f"line {self.line}: " if self.line else ""
        ours, theirs = (", ".join(sorted(values)) for values in (self.ours, self.theirs))
        return f"{self.topic}: {where}{self.subject}: {ours}; the reference: {theirs}"


YES, NO = frozenset({"yes"}), frozenset({"no"})


def differences(ours: Module, theirs: Module) -> Iterator[Difference]:
    their_facts = facts_of(theirs)
    for key, values in facts_of(ours).items():
        if key in their_facts and their_facts[key] != values:
            yield Difference(*key, frozenset(values), frozenset(their_facts[key]))

    our_capabilities, their_capabilities = capabilities_of(ours), capabilities_of(theirs)
    for name in sorted(our_capabilities - their_capabilities):
        yield Difference("capability", name, 0, YES, NO)
    for name in sorted(their_capabilities - our_capabilities):
        yield Difference("capability", name, 0, NO, YES)

    our_order, their_order = resources_of(ours), resources_of(theirs)
    common = set(our_order) & set(their_order)
    first, second = (" ".join(filter(common.__contains__, o)) for o in (our_order, their_order))
    if first != second:
        yield Difference("order", "resources", 0, frozenset({first}), frozenset({second}))
