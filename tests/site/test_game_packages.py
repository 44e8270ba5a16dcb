"""A broken game package fails the build, with a message that names the cause."""

import json

import pytest

from rollwise import RollwiseError
from rollwise.site import builder, files
from tests.site.shipped import answers, zip_in
from tests.test_games import EXAMPLE

SOURCE = (EXAMPLE / "lantern.py").read_text("utf-8")
METADATA = "Metadata-Version: 2.1\nName: lantern\nVersion: 1.0\nRequires-Dist: rollwise\n"


def wheel(folder, source=SOURCE, entry="lantern = lantern:LANTERN", tag="py3-none-any", more=()):
    info = "lantern-1.0.dist-info"
    content = {
        "lantern.py": source,
        **dict(more),
        f"{info}/METADATA": METADATA,
        f"{info}/WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n",
        f"{info}/entry_points.txt": f"[rollwise.games]\n{entry}\n",
        f"{info}/RECORD": "",
    }
    path = folder / f"lantern-1.0-{tag}.whl"
    path.write_bytes(files.pack({name: text.encode() for name, text in content.items()}))
    return path


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"entry": ""}, "no entry point in the group rollwise.games"),
        ({"entry": "chaos = lantern:LANTERN"}, "“chaos”, and so has this build"),
        ({"tag": "cp311-cp311-win_amd64"}, "must be pure Python"),
        ({"source": "def ("}, "lantern.py does not compile"),
        (
            {"source": SOURCE.replace("faces[1]", "faces[2]")},
            "“lantern” could not roll.*IndexError.* in lantern, line",
        ),
    ],
    ids=["no entry point", "a taken name", "compiled", "syntax", "a fault in play"],
)
def test_a_broken_wheel(tmp_path, fault, cause):
    with pytest.raises(RollwiseError, match=cause) as refused:
        builder.build(games=[wheel(tmp_path, **fault)])
    assert "Traceback" not in refused.value.message


def test_a_game_may_use_what_the_default_build_leaves_out(tmp_path):
    source = f"import asyncio, logging, zipfile\nQUEUE = asyncio.Queue()\n{SOURCE}"
    site = builder.build(games=[wheel(tmp_path, source)])
    [answer] = answers(site, [('{"call": "start_example", "args": {"game": "lantern"}}', b"")])
    assert json.loads(answer)["commit"]["table"]["game"] == "lantern"


def test_a_path_that_is_no_package(tmp_path):
    with pytest.raises(RollwiseError, match="neither a folder with a pyproject"):
        builder.build(games=[tmp_path])


def test_the_example_is_not_in_the_default_build(site):
    contents = (*site.values(), zip_in(site, "rules"))
    assert not any(b"lantern" in content.lower() for content in contents)
