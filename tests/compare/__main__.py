"""Compares a compiler's modules with glslc's, in what running them cannot show.

That is which operations are RelaxedPrecision, NoContraction and NonUniform; memory operands and
memory qualifiers; capabilities; and the order of resources. A difference fails the run unless a
rule in rules.py explains it or known.toml lists it. So does a listed one that has gone.
"""

import argparse
import os
import sys
import tomllib
from collections import Counter
from fnmatch import fnmatchcase
from pathlib import Path

from cases import read_cases
from workers import Outcome, Tools, compare_all

# By case and topic, the reason.
Known = dict[tuple[str, str], str]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python3 tests/compare", description=__doc__)
    add = parser.add_argument
    add("suites", nargs="+", type=Path, help="files in JSON Lines, or folders of shaders")
    add("--compiler", required=True, type=Path, help="the compiler to test; takes glslc's flags")
    add("--reference", required=True, type=Path, help="glslc")
    add("--library", type=Path, help="the reference's libshaderc, used where it can be, for speed")
    add("--disassembler", type=Path, help="spirv-dis; by default the one beside the reference")
    add("--known", type=Path, default=Path(__file__).with_name("known.toml"))
    add("--id", default="*", help="only the cases whose id matches this pattern")
    add("--jobs", "-j", type=int, default=os.cpu_count() or 1)
    arguments = parser.parse_args()
    arguments.disassembler = arguments.disassembler or arguments.reference.with_name("spirv-dis")
    tools = (arguments.compiler, arguments.reference, arguments.disassembler, arguments.library)
    for path in filter(None, (*tools, arguments.known, *arguments.suites)):
        if not path.exists():
            parser.error(f"there is no file '{path}'")
    return arguments


def read_known(path: Path) -> Known:
    entries = tomllib.loads(path.read_text(encoding="utf-8")).get("difference", [])
    return {(case, entry["topic"]): entry["why"] for entry in entries for case in entry["cases"]}


def report(outcomes: list[Outcome], known: Known) -> bool:
    """Prints what is wrong and a summary, and gives whether all is well."""
    compared = [outcome for outcome in outcomes if outcome.is_compared]
    found = [(outcome.case, one) for outcome in compared for one in outcome.unexplained]
    failures = [f"{case}: {one}" for case, one in found if (case, one.topic) not in known]
    listed = known.keys() & {(case, one.topic) for case, one in found}
    cases = {outcome.case for outcome in compared}
    failures += [
        f"{case}: {topic}: is listed as known, but does not differ"
        for case, topic in sorted(known.keys() - listed)
        if case in cases
    ]
    if not compared:
        failures.append("no case was compiled by both compilers")

    for rule, count in Counter(r for outcome in compared for r in outcome.rules).most_common():
        print(f"{count:5} cases: {rule}")
    for failure in failures:
        print(failure)
    print(
        f"{len(compared)} compared, {len(outcomes) - len(compared)} passed over, "
        f"{len(listed)} known differences, {len(failures)} failures"
    )
    return not failures


def main() -> int:
    arguments = parse_arguments()
    tools = Tools(
        arguments.compiler.absolute(),
        arguments.reference.absolute(),
        arguments.disassembler.absolute(),
        arguments.library and arguments.library.absolute(),
    )
    cases = [
        case
        for suite in arguments.suites
        for case in read_cases(suite)
        if fnmatchcase(case.id, arguments.id)
    ]
    outcomes = compare_all(tools, cases, arguments.jobs)
    return 0 if report(outcomes, read_known(arguments.known)) else 1


if __name__ == "__main__":
    sys.exit(main())
