"""Install /job/wheels with micropip, and compile them and /job/sources.zip to bytecode."""

import py_compile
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

    for source in sorted(installed.rglob("*.py")):
        name = source.relative_to(installed)
        py_compile.compile(
            str(source),
            cfile=str(JOB / "out" / name.with_suffix(".pyc")),
            dfile=str(name),
            doraise=True,
            # Docstrings and asserts go, but Pyodide's core reads its own docstrings at start-up.
            optimize=0 if name.parts[0] == "_pyodide" else 2,
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
        )
