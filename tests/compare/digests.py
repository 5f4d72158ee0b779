"""Prints a digest of each output that a gliss gives for the shaders, to compare two builds by.

python3 tests/compare/digests.py "qemu-aarch64 build-aarch64/bin/gliss" tests/shaders suite.jsonl
"""

import argparse
import hashlib
import json
import shlex
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from cases import Case, read_cases, read_text

VARIANTS = ((), ("-O",), ("--emit=wgsl",), ("--emit=glsl450",))


def write_case(case: Case, folder: Path) -> str:
    """Copies the case, so that no name in a module depends on where the checkout is."""
    name = f"shader.{case.stage}"
    files = {**case.files, name: case.source}
    if case.folder is not None and "include" in case.source:
        for pattern in ("*.h", "*.glsl"):
            for header in case.folder.rglob(pattern):
                files[header.relative_to(case.folder).as_posix()] = read_text(header)
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(text.encode(errors="surrogateescape"))
    return name


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", type=shlex.split, help="a gliss, after any program that runs it")
    parser.add_argument("shaders", type=Path, nargs="+", help="folders and suites")
    options = parser.parse_args()
    cases = [case for path in options.shaders for case in read_cases(path)]
    with TemporaryDirectory() as scratch:
        jobs: list[dict[str, object]] = []
        outputs: list[tuple[str, Path]] = []
        for number, case in enumerate(cases):
            folder = Path(scratch, str(number))
            source = write_case(case, folder)
            # Other flags may not go with a variant's, and one bad job would stop the whole batch.
            is_plain = all(flag.startswith("--target-") for flag in case.args)
            for index, variant in enumerate(VARIANTS if is_plain else VARIANTS[:1]):
                flags = [*case.args, *variant]
                arguments = ["gliss", *flags, source, "-o", f"{index}.out"]
                jobs.append({"directory": str(folder), "arguments": arguments})
                outputs.append((shlex.join([case.id, *flags]), folder / f"{index}.out"))
        database = Path(scratch, "compile_commands.json")
        database.write_text(json.dumps(jobs), encoding="utf-8")
        run = subprocess.run(
            [*options.command, "batch", database], capture_output=True, check=False
        )
        if run.returncode not in (0, 1) or not any(path.exists() for _, path in outputs):
            sys.exit(f"the batch ended with {run.returncode}: {run.stderr[-2000:]!r}")
        for label, path in outputs:
            digest = hashlib.sha256(path.read_bytes()).hexdigest()[:16] if path.exists() else "none"
            print(digest, label)
    return 0


if __name__ == "__main__":
    sys.exit(main())
