"""The shaders to compare: cases of a suite in JSON Lines, or the files of a folder."""

import json
import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

STAGES = (
    "vert", "tesc", "tese", "geom", "frag", "comp", "task", "mesh",
    "rgen", "rint", "rahit", "rchit", "rmiss", "rcall",
)  # fmt: skip


@dataclass(frozen=True)
class Case:
    id: str
    stage: str
    source: str
    args: tuple[str, ...] = ()
    # What the source includes: texts by name, or the files of a folder.
    files: dict[str, str] = field(default_factory=dict)
    folder: Path | None = None


def read_suite(path: Path) -> Iterator[Case]:
    """Gives the cases that should compile. A case may hold its source or name a file."""
    with path.open(encoding="utf-8-sig") as lines:
        for row in map(json.loads, filter(str.strip, lines)):
            if row.get("expect", "accept") != "accept":
                continue
            args = tuple(row.get("args", ()))
            if "source" in row:
                yield Case(row["id"], row["stage"], row["source"], args, row.get("files", {}))
            else:
                file = path.parent / row.get("cwd", "") / row["path"]
                yield Case(row["id"], row["stage"], read_text(file), args, folder=file.parent)


def read_folder(folder: Path) -> Iterator[Case]:
    """Gives each shader once for each of its `// args:` lines, unless it expects an error."""
    for file in sorted(folder.rglob("*")):
        stage = file.suffix.removeprefix(".")
        if stage not in STAGES:
            continue
        source = read_text(file)
        if re.search(r"// error\b", source):
            continue
        name = f"{folder.resolve().name}/{file.relative_to(folder).as_posix()}"
        for args in re.findall(r"// args:(.*)", source) or [""]:
            yield Case(name, stage, source, tuple(shlex.split(args)), folder=file.parent)


def read_text(file: Path) -> str:
    return file.read_text(encoding="utf-8-sig", errors="surrogateescape")


def read_cases(path: Path) -> Iterator[Case]:
    return read_folder(path) if path.is_dir() else read_suite(path)
