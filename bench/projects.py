#!/usr/bin/env python3
"""Times `gliss batch --update` beside the full batch, and `--watch` from a save to the module."""

import argparse
import os
import random
import resource
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

SHADER = Path(__file__).resolve().parent / "shaders" / "lighting.frag"
SAVE_TIMEOUT_SECONDS = 10


def timed(command: list[str]) -> tuple[float, float]:
    """The elapsed time and the CPU time, in milliseconds."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    start = time.perf_counter()
    subprocess.run(command, check=True)
    elapsed = time.perf_counter() - start
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return 1000 * elapsed, 1000 * cpu


def time_update(gliss: str, runs: int) -> None:
    update = [gliss, "batch", "--update", "jobs"]
    subprocess.run(update, check=True)
    pairs = [(timed([gliss, "batch", "jobs"]), timed(update)) for _ in range(runs)]
    for index, name in enumerate(("elapsed", "CPU")):
        full = statistics.median(pair[0][index] for pair in pairs)
        idle = statistics.median(pair[1][index] for pair in pairs)
        print(f"{name}: full batch {full:.0f} ms, --update {idle:.1f} ms, 1/{full / idle:.0f}")


def time_one_save(number: int, by_renaming: bool) -> float:
    """Milliseconds until the module is another file, as a host that polls would see it."""
    # A constant that the module keeps, so that each save changes it.
    text = f"{SHADER.read_text()}layout(constant_id = 99) const int kSave = {number};\n"
    old_module = Path("edited.spv").stat().st_ino
    start = time.perf_counter()
    Path("edited.frag~" if by_renaming else "edited.frag").write_text(text)
    if by_renaming:
        Path("edited.frag~").replace("edited.frag")
    while Path("edited.spv").stat().st_ino == old_module:
        if time.perf_counter() - start > SAVE_TIMEOUT_SECONDS:
            raise TimeoutError("the module was not replaced")
        time.sleep(0.0005)
    return 1000 * (time.perf_counter() - start)


def time_watch(gliss: str, saves: int) -> None:
    Path("edited.frag").write_text(SHADER.read_text())
    with Path("jobs").open("a") as jobs:
        jobs.write("\nedited.frag -o edited.spv\n")
    command = [gliss, "batch", "--watch", "--update", "jobs"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as watcher:
        assert watcher.stderr is not None
        rounds = (line for line in watcher.stderr if "watching for changes" in line)
        pauses = random.Random(1)
        times = []
        try:
            for number in range(saves):
                next(rounds)
                # So that saves fall anywhere between two of the watcher's looks.
                time.sleep(pauses.uniform(0.1, 0.2))
                times.append(time_one_save(number, by_renaming=number % 2 == 1))
        finally:
            watcher.terminate()
    print(f"--watch: median {statistics.median(times):.1f} ms, worst {max(times):.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gliss", type=Path, help="the command to time")
    parser.add_argument(
        "jobs",
        type=Path,
        nargs="?",
        help="a command a line, with absolute inputs and relative outputs; it runs in a scratch "
        "folder (default: 2,000 variants of one shader)",
    )
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--saves", type=int, default=50)
    arguments = parser.parse_args()
    gliss = str(arguments.gliss.resolve())
    if arguments.jobs:
        jobs = arguments.jobs.read_text()
    else:
        jobs = "".join(f"other.frag -O -DN={n} -o out/{n}.spv\n" for n in range(2000))
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        Path("other.frag").write_text(SHADER.read_text())
        Path("jobs").write_text(jobs)
        time_update(gliss, arguments.runs)
        time_watch(gliss, arguments.saves)


if __name__ == "__main__":
    main()
