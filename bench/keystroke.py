#!/usr/bin/env python3
"""Times a keystroke in `gliss lsp` beside one run of glslc, in turn on each shader.

A keystroke is the time from sending an edit to having its diagnostics. The edit adds a space at
the start of the last line, so the whole shader is checked, with -Wall.
"""

import argparse
import json
import os
import resource
import statistics
import subprocess
import time
from pathlib import Path
from typing import Any

KEYSTROKES = 5


class Server:
    def __init__(self, gliss: str) -> None:
        self.process = subprocess.Popen(
            [gliss, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self.exchange("initialize", {"capabilities": {}}, id=1)

    def send(self, method: str, params: object, **more: object) -> None:
        assert self.process.stdin
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def exchange(self, method: str, params: object, **more: object) -> Any:
        """Sends a message, and gives the next one from the server."""
        assert self.process.stdout
        self.send(method, params, **more)
        length = int(self.process.stdout.readline().partition(b":")[2])
        self.process.stdout.readline()
        return json.loads(self.process.stdout.read(length))


def time_keystroke(server: Server, shader: Path) -> float:
    text = shader.read_text(errors="replace")
    document = {"uri": shader.absolute().as_uri(), "languageId": "glsl", "version": 0}
    server.exchange("textDocument/didOpen", {"textDocument": {**document, "text": text}})
    place = {"line": text.count("\n"), "character": 0}
    change = {"range": {"start": place, "end": place}, "text": " "}
    seconds = []
    for version in range(1, KEYSTROKES + 1):
        params = {"textDocument": {**document, "version": version}, "contentChanges": [change]}
        start = time.perf_counter()
        published = server.exchange("textDocument/didChange", params)
        seconds.append(time.perf_counter() - start)
        assert published["params"]["version"] == version, published
    server.exchange("textDocument/didClose", {"textDocument": document})
    return statistics.median(seconds)


def time_compile(glslc: str, shader: Path) -> float:
    """Its CPU time, so that a busy machine cannot flatter the ratio."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([glslc, shader, "-o", os.devnull], check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gliss", default="build/bin/gliss")
    parser.add_argument("--glslc", default="glslc")
    parser.add_argument("shaders", type=Path, nargs="+", help="that compile without flags")
    arguments = parser.parse_args()
    server = Server(arguments.gliss)
    pairs = [
        (time_keystroke(server, each), time_compile(arguments.glslc, each))
        for each in arguments.shaders
    ]
    server.exchange("shutdown", None, id=2)
    server.send("exit", None)
    server.process.wait()
    keystroke, compile_time = (statistics.median(column) for column in zip(*pairs, strict=True))
    print(f"median keystroke {1e3 * keystroke:.2f} ms, glslc {1e3 * compile_time:.1f} ms")
    print(f"ratio {compile_time / keystroke:.0f}x")


if __name__ == "__main__":
    main()
