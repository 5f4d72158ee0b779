#!/usr/bin/env python3
"""Compares the results of conformance runs with the list of known failures.

It fails for a case that fails and is not listed, and for a listed one that failed in no run.
"""

import argparse
import json
import sys
from pathlib import Path

import tomllib


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("known", type=Path, help="a TOML file that gives each id its reason")
    parser.add_argument("results", type=Path, nargs="+", help="files from `check --json`")
    arguments = parser.parse_args()
    known: dict[str, str] = tomllib.loads(arguments.known.read_text(encoding="utf-8"))
    failed: dict[str, str] = {}
    for path in arguments.results:
        for result in json.loads(path.read_text(encoding="utf-8"))["results"]:
            if not result["passed"]:
                failed[result["id"]] = f"{result['cause']} in {path.stem}: {result['detail']}"

    for case, how in sorted(failed.items()):
        print(f"known: {case}: {known[case]}" if case in known else f"FAILED: {case}: {how}")
    for case in sorted(known.keys() - failed.keys()):
        print(f"FAILED: {case} no longer fails, so take it out of {arguments.known}")
    return 0 if known.keys() == failed.keys() else 1


if __name__ == "__main__":
    sys.exit(main())
