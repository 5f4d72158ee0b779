"""Two ways to turn a case into a module: a command with glslc's flags, and libshaderc."""

import ctypes
import subprocess
import tempfile
from pathlib import Path

from cases import Case

TIMEOUT_SECONDS = 120


def source_bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def run_command(compiler: Path, case: Case) -> bytes | None:
    """Gives the module, with line numbers, or None if the compiler refuses the case."""
    with tempfile.TemporaryDirectory() as folder:
        for name, text in {**case.files, f"shader.{case.stage}": case.source}.items():
            file = Path(folder, name)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(source_bytes(text))
        includes = ["-I", str(case.folder.resolve())] if case.folder else []
        done = subprocess.run(
            [compiler, *case.args, *includes, "-g", f"shader.{case.stage}", "-o", "-"],
            cwd=folder,
            capture_output=True,
            timeout=TIMEOUT_SECONDS,
            check=False,
        )
    return done.stdout if done.returncode == 0 else None


VULKAN, OPENGL = 0, 1

# A flag's setter among the shaderc_compile_options_ functions, with its arguments.
SETTERS: dict[str, tuple[str, tuple[int, ...]]] = {
    "-g": ("set_generate_debug_info", ()),
    "-fauto-bind-uniforms": ("set_auto_bind_uniforms", (1,)),
    "-fauto-map-locations": ("set_auto_map_locations", (1,)),
    "--target-env=opengl": ("set_target_env", (OPENGL, 450)),
    **{
        f"--target-env=vulkan1.{minor}": ("set_target_env", (VULKAN, 1 << 22 | minor << 12))
        for minor in range(5)
    },
    **{
        f"--target-spv=spv1.{minor}": ("set_target_spirv", (1 << 16 | minor << 8,))
        for minor in range(7)
    },
}

# The values of shaderc_shader_kind.
KINDS = {
    "vert": 0, "frag": 1, "comp": 2, "geom": 3, "tesc": 4, "tese": 5, "rgen": 14, "rahit": 15,
    "rchit": 16, "rmiss": 17, "rint": 18, "rcall": 19, "task": 26, "mesh": 27,
}  # fmt: skip


class Library:
    """libshaderc in this process, which spares glslc's tenth of a second of start-up."""

    def __init__(self, path: Path) -> None:
        self._library = ctypes.CDLL(str(path))
        self._compiler = self._pointer("compiler_initialize")

    def _call(self, name: str, result: type | None, *arguments: object) -> int:
        function = self._library[f"shaderc_{name}"]
        function.restype = result
        return int(function(*arguments) or 0)

    def _pointer(self, name: str, *arguments: object) -> ctypes.c_void_p:
        return ctypes.c_void_p(self._call(name, ctypes.c_void_p, *arguments))

    @staticmethod
    def takes(case: Case) -> bool:
        return "#include" not in case.source and all(flag in SETTERS for flag in case.args)

    def compile(self, case: Case) -> bytes | None:
        options = self._pointer("compile_options_initialize")
        for flag in (*case.args, "-g"):
            setter, values = SETTERS[flag]
            self._call(f"compile_options_{setter}", None, options, *values)
        text = source_bytes(case.source)
        result = self._pointer(
            "compile_into_spv",
            self._compiler,
            text,
            ctypes.c_size_t(len(text)),
            KINDS[case.stage],
            f"shader.{case.stage}".encode(),
            b"main",
            options,
        )
        module = None
        if self._call("result_get_compilation_status", ctypes.c_int, result) == 0:
            size = self._call("result_get_length", ctypes.c_size_t, result)
            module = ctypes.string_at(self._pointer("result_get_bytes", result), size)
        self._call("result_release", None, result)
        self._call("compile_options_release", None, options)
        return module
