"""What a module says that running it on a software driver cannot show.

Two compilers never make the same instructions, so a fact is about something that both modules have:
a kind of instruction on one line of the source, or a declaration by its name. Its value is the set
of what the module says there.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from module import Instruction, Module


class Key(NamedTuple):
    topic: str
    # An opcode, or the name of a declaration.
    subject: str
    line: int = 0


Facts = dict[Key, set[str]]

# Instructions that only move values are left out: each compiler has its own, and rounds nothing.
COMPUTES = re.compile(
    r"[FISU](Add|Sub|Mul|Div|Mod|Rem|Negate)$|(Vector|Matrix)Times|Dot$|OuterProduct|Shift|Bitwise"
    r"|Not$|Bit(Field|Reverse|Count)|Convert[FSU]To|DPd|Fwidth|ExtInst$|FunctionCall"
    r"|Image(Sample|Fetch|Gather|DrefGather|Read|Query)|GroupNonUniform|Atomic"
)
USES_IMAGE = re.compile(r"Image(Sparse)?(Sample|Fetch|Gather|Dref|Read|Write|Query)")
MATRIX_ACCESS = re.compile(r"Cooperative(Matrix|Vector)(Load|Store)")
SHARED_STORAGE = {
    "Uniform": "buffer",
    "StorageBuffer": "buffer",
    "PhysicalStorageBuffer": "reference",
    "Workgroup": "shared",
    "Image": "texel",
}
RESOURCE_STORAGE = {"Uniform", "UniformConstant", "StorageBuffer", "PushConstant", "AtomicCounter"}
MEMORY_QUALIFIERS = ("Coherent", "Volatile", "Restrict", "NonWritable", "NonReadable")
TEXEL_OPERAND = re.compile(r"\w*Texel\w*|Nontemporal")


def yes_or_no(value: bool) -> str:
    return "yes" if value else "no"


def operation_name(instruction: Instruction) -> str:
    return instruction.operands[2] if instruction.op == "ExtInst" else instruction.op


def arguments_of(instruction: Instruction) -> list[str]:
    return instruction.operands[1:] if instruction.id else instruction.operands


def arithmetic_facts(module: Module, instruction: Instruction) -> Iterator[tuple[Key, str]]:
    if not instruction.id or not COMPUTES.match(instruction.op):
        return
    name = operation_name(instruction)
    if instruction.op == "FunctionCall":
        name = "call of " + plain_name(module, instruction.operands[1])
    for decoration in ("RelaxedPrecision", "NoContraction"):
        has = module.has(instruction.id, decoration)
        yield Key(decoration, name, instruction.line), yes_or_no(has)


def access_facts(module: Module, instruction: Instruction) -> Iterator[tuple[Key, str]]:
    """Vulkan wants NonUniform on the very operand by which an instruction reaches a resource."""
    op, line = instruction.op, instruction.line
    arguments = arguments_of(instruction)
    if USES_IMAGE.match(op):
        yield Key("NonUniform", op, line), yes_or_no(module.has(arguments[0], "NonUniform"))
        masks = " ".join(word for word in arguments if not word.startswith("%"))
        yield Key("operands", op, line), "|".join(TEXEL_OPERAND.findall(masks)) or "none"
    elif op in ("ControlBarrier", "MemoryBarrier"):
        yield Key("operands", op, line), " ".join(map(module.spell, arguments))
    elif (
        op in ("Load", "Store", "ArrayLength") or op.startswith("Atomic") or MATRIX_ACCESS.match(op)
    ):
        memory = SHARED_STORAGE.get(module.storage_of(arguments[0]))
        if memory is None:
            return
        subject = f"{op} of {memory}"
        if memory in ("buffer", "texel"):
            yield (
                Key("NonUniform", subject, line),
                yes_or_no(module.has(arguments[0], "NonUniform")),
            )
        if op.startswith("Atomic"):
            words = arguments[1 : 4 if op == "AtomicCompareExchange" else 3]
            yield Key("operands", subject, line), " ".join(map(module.spell, words))
        elif op != "ArrayLength":
            yield from memory_operand_facts(module, subject, instruction)


def memory_operand_facts(
    module: Module, subject: str, instruction: Instruction
) -> Iterator[tuple[Key, str]]:
    words = instruction.operands
    start = next((at for at, word in enumerate(words) if not word.startswith("%")), len(words))
    mask = [bit for word in words[start : start + 1] for bit in word.split("|") if bit != "None"]
    parameters = words[start + 1 :]
    if "Aligned" in mask:
        mask.remove("Aligned")
        yield Key("alignment", subject, instruction.line), parameters.pop(0)
    if any(bit.startswith("MakePointer") for bit in mask):
        mask.append(module.spell(parameters[0]))
    yield Key("operands", subject, instruction.line), "|".join(mask) or "none"


def plain_name(module: Module, id_: str) -> str:
    """Without the parameters that glslc adds to the name of a function."""
    return module.names.get(id_, "").partition("(")[0]


def variable_name(module: Module, variable: Instruction) -> str:
    return module.names.get(variable.id) or module.names.get(
        module.innermost(variable.operands[0]).id, ""
    )


def qualifier_facts(module: Module, name: str, *subjects: str) -> Iterator[tuple[Key, str]]:
    """A decoration on a block's variable counts as on each member."""
    found = [q for q in MEMORY_QUALIFIERS if any(module.has(subject, q) for subject in subjects)]
    yield Key("qualifiers", name), " ".join(found) or "none"
    yield Key("RelaxedPrecision", name), yes_or_no(module.has(subjects[0], "RelaxedPrecision"))


def member_facts(module: Module, block: Instruction, variable: str) -> Iterator[tuple[Key, str]]:
    for member in (f"{block.id}.{index}" for index in range(len(block.operands))):
        name = f"{module.names.get(block.id)}.{module.names.get(member)}"
        yield from qualifier_facts(module, name, member, variable)


def declaration_facts(module: Module) -> Iterator[tuple[Key, str]]:
    function = ""
    for instruction in module.instructions:
        name = module.names.get(instruction.id)
        if instruction.op == "Function":
            function = plain_name(module, instruction.id) + "::"
        elif instruction.op == "TypePointer" and instruction.operands[0] == "PhysicalStorageBuffer":
            if module.has(instruction.operands[1], "Block"):
                yield from member_facts(module, module[instruction.operands[1]], "")
        elif instruction.op in ("Variable", "FunctionParameter"):
            type_ = module.innermost(instruction.operands[0])
            is_block = module.has(type_.id, "Block") or module.has(type_.id, "BufferBlock")
            if is_block and not function and instruction.operands[1] != "Private":
                yield from member_facts(module, type_, instruction.id)
            elif name and not is_block:
                yield from qualifier_facts(module, function + name, instruction.id)


def module_facts(module: Module) -> Iterator[tuple[Key, str]]:
    for instruction in module.instructions:
        if instruction.op == "MemoryModel":
            yield Key("memory model", "module"), instruction.operands[1]
        elif instruction.op == "EntryPoint":
            listed = (module.decorations.get(word, {}) for word in instruction.operands)
            built_ins = {name for found in listed for name in found.get("BuiltIn", ())}
            is_per_sample = not built_ins.isdisjoint({"SampleId", "SamplePosition"})
            yield Key("sample shading", "entry point"), yes_or_no(is_per_sample)


def facts_of(module: Module) -> Facts:
    facts: Facts = defaultdict(set)
    found = [*module_facts(module), *declaration_facts(module)]
    for instruction in module.instructions:
        found += arithmetic_facts(module, instruction)
        found += access_facts(module, instruction)
    for key, value in found:
        facts[key].add(value)
    return facts


def capabilities_of(module: Module) -> set[str]:
    return {found.operands[0] for found in module.instructions if found.op == "Capability"}


def resources_of(module: Module) -> list[str]:
    """Their names, in the order of their ids."""
    resources = [
        found
        for found in module.instructions
        if found.op == "Variable" and found.operands[1] in RESOURCE_STORAGE
    ]
    resources.sort(key=lambda variable: int(variable.id[1:]))
    return [variable_name(module, variable) for variable in resources]
