#!/usr/bin/env python3
"""Builds a libFuzzer target under ASan and UBSan, and runs it until its first finding.

The corpus is kept in build-fuzz/corpus/TARGET. It starts from the project's own shaders and from
those under the folders given. Findings are saved in build-fuzz/findings.
"""

import argparse
import hashlib
import json
import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build-fuzz"
DIALECTS = ["native", "relaxed", "gl", "webgl1", "webgl2"]
# In the order of gliss::Stage.
STAGES = "vert tesc tese geom frag comp task mesh rgen rint rahit rchit rmiss rcall".split()
QUESTIONS = """completion signatureHelp hover definition references rename codeAction documentSymbol
foldingRange inlayHint semanticTokens/full""".split()
MAX_INPUT_BYTES = 6000


def build(program: str) -> Path:
    options = ["-DCMAKE_BUILD_TYPE=Dev", "-DCMAKE_CXX_COMPILER=clang++-19", "-DCMAKE_CXX_FLAGS=-O1"]
    options.append("-DGLISS_SANITIZE=address,undefined,fuzzer-no-link")
    subprocess.run(["cmake", "-G", "Ninja", "-S", ROOT, "-B", BUILD, *options], check=True)
    subprocess.run(["cmake", "--build", BUILD, "--target", program, "gliss-cli"], check=True)
    return BUILD / "bin" / program


def session_on(shader: Path) -> bytes:
    """Opens the shader, cuts a line short, and asks each kind of question there."""
    text = shader.read_text(errors="replace")
    place = {"line": text.count("\n") // 2, "character": 12}
    span = {"start": place, "end": {**place, "character": 40}}
    document = {"uri": f"untitled:a{shader.suffix}", "version": 1}
    params = {"textDocument": document, "position": place, "range": span, "newName": "b"}
    messages: list[dict[str, object]] = [
        {"method": "textDocument/didOpen", "params": {"textDocument": {**document, "text": text}}},
        {
            "method": "textDocument/didChange",
            "params": {**params, "contentChanges": [{"range": span, "text": "."}]},
        },
    ]
    messages += [
        {"id": 1, "method": f"textDocument/{name}", "params": params} for name in QUESTIONS
    ]
    return "\n".join(json.dumps(message, separators=(",", ":")) for message in messages).encode()


def seed_of(shader: Path, target: str) -> bytes:
    if target == "preprocess":
        return shader.read_bytes()
    if target == "server":
        return session_on(shader)
    if target in ("read", "text"):
        command = [BUILD / "bin" / "gliss", "--target-env=vulkan1.3", shader, "-o", "-"]
        return subprocess.run(command, capture_output=True, check=False).stdout
    # The first line is described in tests/fuzz/compile.cpp.
    stage = chr(ord("a") + STAGES.index(shader.suffix[1:]))
    return f"{stage}da\n".encode() + shader.read_bytes()


def program_seeds(folder: Path) -> list[bytes]:
    """Joins the shaders of one name, as tests/fuzz/link.cpp describes, for Vulkan and OpenGL."""
    programs: dict[Path, bytes] = {}
    for shader in sorted(folder.rglob("*")):
        parts = [shader.suffix[1:], shader.read_text(errors="replace")] if shader.is_file() else []
        if shader.suffix == ".stages":
            common, *parts = re.split(r"// stage: (\w+)", parts[1])
            parts[1::2] = [common + text for text in parts[1::2]]
        for stage, text in zip(parts[::2], parts[1::2]):
            if stage in STAGES:
                file = f"\f{chr(ord('a') + STAGES.index(stage))}{text}".encode()
                programs[shader.with_suffix("")] = programs.get(shader.with_suffix(""), b"") + file
    linked = [program for program in programs.values() if program.count(b"\f") > 1]
    return [dialect + program for program in linked for dialect in (b"a", b"c")]


def add_seeds(corpus: Path, folder: Path, target: str) -> None:
    if target == "link":
        for seed in program_seeds(folder):
            (corpus / hashlib.sha1(seed).hexdigest()).write_bytes(seed)
        return
    for shader in folder.rglob("*"):
        if (
            shader.suffix[1:] in STAGES
            and 0 < len(seed := seed_of(shader, target)) < MAX_INPUT_BYTES
        ):
            (corpus / hashlib.sha1(seed).hexdigest()).write_bytes(seed)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=["preprocess", *DIALECTS, "link", "read", "text", "server"])
    parser.add_argument("folders", type=Path, nargs="*")
    parser.add_argument("--minutes", type=int, default=20)
    arguments = parser.parse_args()
    target: str = arguments.target
    program = build("fuzz-compile" if target in DIALECTS else f"fuzz-{target}")
    corpus, findings = BUILD / "corpus" / target, BUILD / "findings"
    corpus.mkdir(parents=True, exist_ok=True)
    findings.mkdir(exist_ok=True)
    for folder in [ROOT / "tests", *arguments.folders]:
        add_seeds(corpus, folder, target)
    flags = [f"-max_total_time={arguments.minutes * 60}", f"-max_len={MAX_INPUT_BYTES}"]
    # With this many features, the entropic schedule takes a fifth of the time.
    flags += ["-entropic=0", "-timeout=60", f"-artifact_prefix={findings}/{target}-"]
    environment = {**os.environ, "GLISS_FUZZ_DIALECT": target}
    return subprocess.run([program, corpus, *flags], env=environment, check=False).returncode


if __name__ == "__main__":
    sys.exit(main())
