"""A SPIR-V module, read from the text that spirv-dis makes of it."""

import re
import subprocess
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

# An instruction is a line, unless a string has line breaks in it.
INSTRUCTION = re.compile(r'^(?:(%\d+) = )?Op(\w+)((?:[^"\n]+|"(?:[^"\\]|\\[\s\S])*")*)', re.M)

POINTER_STEPS = {"AccessChain", "InBoundsAccessChain", "CopyObject", "ImageTexelPointer"}


class Instruction(NamedTuple):
    op: str
    id: str
    # Starts with the result type, if there is one.
    operands: list[str]
    line: int


NOTHING = Instruction("", "", [], 0)


class Module:
    def __init__(self, text: str) -> None:
        self.instructions: list[Instruction] = []
        self._definitions: dict[str, Instruction] = {}
        # The key of a member is its struct's id and its number, such as `%7.0`.
        self.names: dict[str, str] = {}
        self.decorations: defaultdict[str, dict[str, list[str]]] = defaultdict(dict)
        line = 0
        for result, op, rest in INSTRUCTION.findall(text):
            words = rest.split()
            if op == "Line":
                line = int(words[1])
            elif op in ("Name", "MemberName"):
                name = rest[rest.index('"') + 1 : -1]
                self.names[words[0] if op == "Name" else ".".join(words[:2])] = name
            elif op == "Decorate":
                self.decorations[words[0]][words[1]] = words[2:]
            elif op == "MemberDecorate":
                self.decorations[".".join(words[:2])][words[2]] = words[3:]
            else:
                self.instructions.append(Instruction(op, result, words, line))
                self._definitions[result] = self.instructions[-1]

    def __getitem__(self, id_: str) -> Instruction:
        return self._definitions.get(id_, NOTHING) if id_ else NOTHING

    def has(self, subject: str, decoration: str) -> bool:
        return decoration in self.decorations.get(subject, ())

    def type_of(self, value: str) -> Instruction:
        operands = self[value].operands
        return self[operands[0]] if operands else NOTHING

    def storage_of(self, pointer: str) -> str:
        """The storage class, or "" for what is no pointer."""
        type_ = self.type_of(pointer)
        return type_.operands[0] if "Pointer" in type_.op else ""

    def innermost(self, type_id: str) -> Instruction:
        """What remains of a type without its pointers and arrays."""
        type_ = self[type_id]
        while type_.op in ("TypePointer", "TypeArray", "TypeRuntimeArray"):
            type_ = self[type_.operands[1 if type_.op == "TypePointer" else 0]]
        return type_

    def root_of(self, pointer: str) -> Instruction:
        while self[pointer].op in POINTER_STEPS:
            pointer = self[pointer].operands[1]
        return self[pointer]

    def spell(self, operand: str) -> str:
        """An operand in a form that does not depend on ids: a constant's value, or a literal."""
        if not operand.startswith("%"):
            return operand
        return self[operand].operands[1] if self[operand].op == "Constant" else "%"


def disassemble(disassembler: Path, binary: bytes) -> Module | None:
    """Gives None if the disassembler cannot read the module."""
    done = subprocess.run(
        [disassembler, "--raw-id", "--no-indent", "--no-header", "--no-color", "-"],
        input=binary,
        capture_output=True,
        check=False,
    )
    return Module(done.stdout.decode(errors="replace")) if done.returncode == 0 else None
