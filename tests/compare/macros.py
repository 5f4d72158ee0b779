"""Checks that a compiler predefines the macros that glslc does, so that #ifdef takes one branch."""

import argparse
import itertools
import re
import subprocess
import sys
from pathlib import Path

VERSIONS = ("140", "150", "330", "400", "420", "450", "460", "310 es", "320 es")
TARGETS = ("vulkan1.0", "vulkan1.3", "opengl")
STAGES = ("vert", "frag", "comp", "mesh")
OTHER_MACROS = (
    "GL_ES",
    "GL_SPIRV",
    "VULKAN",
    "GL_core_profile",
    "GL_es_profile",
    "GL_compatibility_profile",
    "GL_FRAGMENT_PRECISION_HIGH",
)


def defined_macros(compiler: Path, flags: list[str], source: str) -> set[str] | None:
    """None if the compiler has no such stage or target in that version."""
    command = [str(compiler), "-E", *flags, "-"]
    result = subprocess.run(command, input=source, text=True, capture_output=True, check=False)
    return None if result.returncode else set(re.findall(r"has_(\w+)", result.stdout))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("compiler", type=Path)
    parser.add_argument("reference", type=Path, help="glslc")
    arguments = parser.parse_args()
    listing = subprocess.check_output([arguments.compiler, "--list-extensions"], text=True)
    probes = "".join(
        f"#ifdef {name}\nhas_{name}\n#endif\n" for name in (*listing.split(), *OTHER_MACROS)
    )
    compared = failures = 0
    for version, target, stage in itertools.product(VERSIONS, TARGETS, STAGES):
        flags = [f"--target-env={target}", f"-fshader-stage={stage}"]
        source = f"#version {version}\n{probes}"
        ours = defined_macros(arguments.compiler, flags, source)
        theirs = defined_macros(arguments.reference, flags, source)
        if ours is None or theirs is None:
            continue
        compared += 1
        for name in sorted(ours ^ theirs):
            failures += 1
            definer = "the compiler" if name in ours else "glslc"
            print(f"#version {version}, {target}, {stage}: only {definer} defines {name}")
    print(f"{compared} sets of macros compared, {failures} failures")
    return 1 if failures or not compared else 0


if __name__ == "__main__":
    sys.exit(main())
