"""The kinds of difference that are right wherever they occur."""

from collections.abc import Callable

from differences import NO, YES, Difference
from facts import capabilities_of
from module import Module

# Declaring one of the capabilities on the right declares the one on the left too.
IMPLIED_BY = {
    "Sampled1D": {"Image1D"},
    "SampledBuffer": {"ImageBuffer"},
    "ShaderViewportMaskNV": {"ShaderStereoViewNV"},
    "ShaderViewportIndexLayerEXT": {"ShaderStereoViewNV", "ShaderViewportMaskNV"},
}

# The opcode of a type and its width, by the capability that allows it.
NUMBER_TYPES = {
    "Int8": ("TypeInt", "8"),
    "Int16": ("TypeInt", "16"),
    "Int64": ("TypeInt", "64"),
    "Float16": ("TypeFloat", "16"),
    "Float64": ("TypeFloat", "64"),
}


def is_implied(difference: Difference, ours: Module, theirs: Module) -> bool:
    if difference.topic != "capability":
        return False
    declared = capabilities_of(ours if difference.ours == NO else theirs)
    if difference.subject == "GroupNonUniform":
        return any(name.startswith("GroupNonUniform") for name in declared)
    # Every stage has a capability that implies Shader.
    return difference.subject == "Shader" or bool(
        declared & IMPLIED_BY.get(difference.subject, set())
    )


def is_for_absent_type(difference: Difference, ours: Module, _: Module) -> bool:
    if difference.topic != "capability" or difference.ours == YES:
        return False
    if difference.subject == "PhysicalStorageBufferAddresses":
        return all("PhysicalStorageBuffer" not in found.operands for found in ours.instructions)
    if difference.subject not in NUMBER_TYPES:
        return False
    op, width = NUMBER_TYPES[difference.subject]
    return all(found.op != op or found.operands[0] != width for found in ours.instructions)


def is_for_relaxed_built_in(difference: Difference, ours: Module, theirs: Module) -> bool:
    def relaxed_built_ins(module: Module) -> set[str]:
        decorated = module.decorations.values()
        relaxed = (found for found in decorated if "RelaxedPrecision" in found)
        return {name for found in relaxed for name in found.get("BuiltIn", ())}

    return (
        difference.topic == "RelaxedPrecision"
        and "yes" in difference.theirs
        and "no" in difference.ours
        and any(found.op == "Source" and found.operands[0] == "GLSL" for found in ours.instructions)
        and bool(relaxed_built_ins(theirs) - relaxed_built_ins(ours))
    )


def is_precise_function(difference: Difference, ours: Module, _: Module) -> bool:
    return (
        difference.topic == "NoContraction"
        and difference.theirs == NO
        and any(
            found.op == "ExtInst" and found.operands[2] == difference.subject
            for found in ours.instructions
        )
    )


RULES: dict[str, Callable[[Difference, Module, Module], bool]] = {
    "one module declares a capability that the other has by implication": is_implied,
    "glslc declares the capability of a type that is folded away or unused": is_for_absent_type,
    "in desktop GLSL, glslc makes some built-in variables mediump, and with them what is computed "
    "from them; gliss keeps them highp": is_for_relaxed_built_in,
    "glslc omits NoContraction on built-in functions that feed `precise`": is_precise_function,
}


def explaining_rule(difference: Difference, ours: Module, theirs: Module) -> str | None:
    return next((text for text, holds in RULES.items() if holds(difference, ours, theirs)), None)
