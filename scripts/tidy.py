#!/usr/bin/env python3
"""Runs clang-tidy on the sources of a compilation database, or on those under the given paths.

Most of clang-tidy's time on a file goes to the standard headers. So files are first screened in
batches, each one translation unit. Their private names may clash there, so that gives no verdict:
each file that the screening mentions is then checked by itself.
"""

import argparse
import json
import math
import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from tempfile import NamedTemporaryFile

ROOT = Path(__file__).resolve().parent.parent
TIDY = ["clang-tidy-19", "--quiet"]
# Below the root, so that .clang-tidy applies to what is in it.
SCRATCH = ROOT / ".cache"
BATCH_SIZE = 20
MENTION = re.compile(rf"^({re.escape(str(ROOT))}/[^:]+):\d+:\d+: (?:error|note):", re.MULTILINE)


@dataclass(frozen=True)
class Batch:
    flags: tuple[str, ...]
    sources: list[Path]


def read_batches(database: Path, wanted: list[Path]) -> list[Batch]:
    """Deals sources with the same flags out in turn, which parts the neighbours that may clash."""
    flags_of: dict[Path, tuple[str, ...]] = {}
    for entry in json.loads(database.read_text(encoding="utf-8")):
        source = Path(entry["file"])
        if source.suffix == ".cpp" and any(source.is_relative_to(path) for path in wanted):
            words = shlex.split(entry["command"])
            flags_of.setdefault(source, tuple(words[1 : words.index("-o")]))
    groups: dict[tuple[str, ...], list[Path]] = defaultdict(list)
    for source, flags in sorted(flags_of.items()):
        groups[flags].append(source)
    batches: list[Batch] = []
    for flags, sources in groups.items():
        count = math.ceil(len(sources) / BATCH_SIZE)
        batches += [Batch(flags, sources[first::count]) for first in range(count)]
    return sorted(batches, key=lambda batch: -sum(path.stat().st_size for path in batch.sources))


def findings(source: Path, flags: tuple[str, ...]) -> str:
    """What clang-tidy says against the file. Empty if it passes."""
    language = ["-x", "c++-header" if source.suffix == ".h" else "c++"]
    command = [*TIDY, str(source), "--", *language, *flags, "-w", "-ferror-limit=0"]
    result = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    return "" if result.returncode == 0 else result.stdout or result.stderr or "clang-tidy died\n"


def suspects(batch: Batch) -> list[Path]:
    if len(batch.sources) == 1:
        return batch.sources
    with NamedTemporaryFile("w", suffix=".cpp", dir=SCRATCH, encoding="utf-8") as unit:
        unit.writelines(f'#include "{source}"\n' for source in batch.sources)
        unit.flush()
        report = findings(Path(unit.name), batch.flags)
    if not report:
        return []
    mentioned = sorted({Path(path) for path in MENTION.findall(report)})
    can_stand_alone = all(path.suffix in (".cpp", ".h") for path in mentioned)
    return mentioned if mentioned and can_stand_alone else batch.sources


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a tree configured for Clang")
    parser.add_argument("paths", type=Path, nargs="*", default=[ROOT])
    arguments = parser.parse_args()
    wanted = [path.resolve() for path in arguments.paths]
    batches = read_batches(arguments.build / "compile_commands.json", wanted)
    SCRATCH.mkdir(exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        screened = zip(batches, pool.map(suspects, batches))
        flags_of = {path: batch.flags for batch, paths in screened for path in paths}
        reports = [report for report in pool.map(findings, flags_of, flags_of.values()) if report]
    print(*reports, sep="", end="")
    count = sum(len(batch.sources) for batch in batches)
    print(f"tidy: {count} sources, {len(flags_of)} files checked alone, {len(reports)} at fault")
    return 1 if reports or not batches else 0


if __name__ == "__main__":
    sys.exit(main())
