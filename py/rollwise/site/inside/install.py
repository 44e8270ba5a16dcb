"""Install /job/wheels with micropip, and compile them and /job/sources.zip to bytecode."""

import importlib
import py_compile
import runpy
import shutil
import site
import sys
from pathlib import Path

JOB = Path("/job")


async def main() -> None:
    shutil.unpack_archive(JOB / "micropip.whl", "/installer", "zip")
    sys.path.append("/installer")
    import micropip

    await micropip.install([f"emfs:{wheel}" for wheel in JOB.glob("wheels/*.whl")], deps=False)
    installed = Path(site.getsitepackages()[0])
    if (JOB / "sources.zip").exists():
        shutil.unpack_archive(JOB / "sources.zip", installed)

    if (installed / "rollwise").exists():
        freeze_entry_points(installed / "rollwise/entry_points.py")
        copy_data_files(installed)
    try:
        for source in sorted(installed.rglob("*.py")):
            compile_to_out(source, source.relative_to(installed))
    except py_compile.PyCompileError as error:
        (JOB / "out/error.txt").write_text(
            f"{error.file} does not compile: {error.exc_value}", "utf-8"
        )


def freeze_entry_points(module: Path) -> None:
    """The browser gets no package metadata, nor the large library that reads it."""
    importlib.invalidate_caches()
    found = runpy.run_path(str(module))["find"]()
    module.write_text(f"def find():\n    return {found!r}\n", "utf-8")


def copy_data_files(installed: Path) -> None:
    for path in installed.rglob("*"):
        name = path.relative_to(installed)
        is_code = path.suffix in (".py", ".pyc") or name.parts[0].endswith(".dist-info")
        if path.is_file() and not is_code:
            (JOB / "out" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, JOB / "out" / name)


def compile_to_out(source: Path, name: Path) -> None:
    py_compile.compile(
        str(source),
        cfile=str(JOB / "out" / name.with_suffix(".pyc")),
        dfile=str(name),
        doraise=True,
        # Docstrings and asserts go, but Pyodide's core reads its own docstrings at start-up.
        optimize=0 if name.parts[0] == "_pyodide" else 2,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
