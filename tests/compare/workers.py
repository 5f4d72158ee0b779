"""Compiles and compares cases in worker processes, since libshaderc crashes on some shaders."""

import functools
import multiprocessing
import os
import re
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field, replace
from pathlib import Path

from cases import Case
from compilers import Library, run_command
from differences import NO, YES, Difference, differences
from module import disassemble
from rules import explaining_rule

# With these, a case gives no module, or one that is not the counterpart of glslc's.
OTHER_OUTPUT = re.compile(r"-[ES]$|-Os?$|-g.|-fsyntax-only|--dialect=(?!native)")


@dataclass(frozen=True)
class Tools:
    compiler: Path
    reference: Path
    disassembler: Path
    library: Path | None


@dataclass
class Outcome:
    case: str
    # False if a compiler refuses the case. Verdicts are for other tests to judge.
    is_compared: bool = False
    unexplained: list[Difference] = field(default_factory=list)
    # Those that explained the other differences.
    rules: set[str] = field(default_factory=set)


@functools.cache
def load_library(path: Path) -> Library:
    return Library(path)


def compile_with_reference(tools: Tools, case: Case) -> bytes | None:
    if tools.library and Library.takes(case):
        return load_library(tools.library).compile(case)
    return run_command(tools.reference, case)


def compare(tools: Tools, case: Case) -> Outcome:
    outcome = Outcome(case.id)
    if any(map(OTHER_OUTPUT.match, case.args)):
        return outcome
    their_binary = compile_with_reference(tools, case)
    theirs = disassemble(tools.disassembler, their_binary) if their_binary else None
    our_binary = run_command(tools.compiler, case) if theirs else None
    if not theirs or not our_binary:
        return outcome
    outcome.is_compared = True
    ours = disassemble(tools.disassembler, our_binary)
    if not ours:
        outcome.unexplained.append(Difference("readable", "module", 0, NO, YES))
        return outcome
    for difference in differences(ours, theirs):
        if rule := explaining_rule(difference, ours, theirs):
            outcome.rules.add(rule)
        else:
            outcome.unexplained.append(difference)
    return outcome


def silence() -> None:
    """For some targets, libshaderc prints complaints about its own built-in declarations."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def compare_in_turn(tools: Tools, cases: list[Case]) -> list[Outcome]:
    outcomes: list[Outcome] = []
    while len(outcomes) < len(cases):
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), silence) as worker:
            try:
                # One at a time: a pool that breaks with work queued can hang in Python 3.11.
                for case in cases[len(outcomes) :]:
                    outcomes.append(worker.submit(compare, tools, case).result())
            except BrokenProcessPool:
                outcomes.append(compare(replace(tools, library=None), cases[len(outcomes)]))
    return outcomes


def compare_all(tools: Tools, cases: list[Case], jobs: int) -> list[Outcome]:
    with ThreadPoolExecutor(jobs) as threads:
        shares = threads.map(lambda job: compare_in_turn(tools, cases[job::jobs]), range(jobs))
        return sorted((one for share in shares for one in share), key=lambda one: one.case)
