#!/usr/bin/env python3
"""Compares the results of conformance runs with the list of known failures.

It fails for a case that fails and is not listed, and for a listed one that failed in no run.
"""

import argparse
import json
import sys
import tomllib
from pathlib import Path


def failures_in(path: Path) -> list[dict[str, str]]:
    """Reads what `conformance/check` wrote, which is an object, or the list of `programs/check`."""
    report = json.loads(path.read_text(encoding="utf-8"))
    if isinstance(report, list):
        return [verdict for verdict in report if verdict["result"] == "failed"]
    return [result for result in report["results"] if not result["passed"]]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("known", type=Path, help="a TOML file that gives each id its reason")
    parser.add_argument("results", type=Path, nargs="+", help="files from `check --json`")
    parser.add_argument("--partial", action="store_true", help="the runs leave out listed cases")
    arguments = parser.parse_args()
    known: dict[str, str] = tomllib.loads(arguments.known.read_text(encoding="utf-8"))
    failed: dict[str, str] = {}
    for path in arguments.results:
        for result in failures_in(path):
            failed[result["id"]] = f"{result['cause']} in {path.stem}: {result['detail']}"

    if arguments.partial:
        known = {case: reason for case, reason in known.items() if case in failed}

    for case, how in sorted(failed.items()):
        print(f"known: {case}: {known[case]}" if case in known else f"FAILED: {case}: {how}")
    for case in sorted(known.keys() - failed.keys()):
        print(f"FAILED: {case} no longer fails, so take it out of {arguments.known}")
    return 0 if known.keys() == failed.keys() else 1


if __name__ == "__main__":
    sys.exit(main())
