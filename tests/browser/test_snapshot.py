"""Launching from the memory snapshot that is made on the device."""

import re

import pytest

from rollwise.site import files
from tests.browser import builds, phones
from tests.site.shipped import zip_in

CACHE = "'rollwise:/rollwise/:snapshot'"
ROLL = "import rollwise; str([rollwise.shapers.Task(50, 6, 4).roll() for _ in range(20)])"

# Changes the stored snapshot's `bytes` or its `layout`, with a JS statement.
DAMAGE = """async () => {
    const cache = await caches.open("rollwise:/rollwise/:snapshot");
    const [key] = await cache.keys();
    const stored = await cache.match(key);
    const layout = JSON.parse(stored.headers.get("blocks"));
    let bytes = new Uint8Array(await stored.arrayBuffer());
    %s;
    await cache.put(key, new Response(bytes, { headers: { blocks: JSON.stringify(layout) } }));
}"""


def run_python(page, code):
    return phones.python_worker(page).evaluate("code => pyodide.runPython(code)", code)


def was_restored(page):
    """Only a warm snapshot has the warm-up's modules before anything has asked for them."""
    return run_python(page, "import sys; 'rollwise.warmup' in sys.modules")


def relaunch(page):
    page.reload()
    phones.wait_for_mark(page)


@pytest.fixture
def saved(new_phone, probe):
    probe.deploy(builds.probe(rules=True))
    page = phones.open_app(new_phone(), probe.url)
    assert not was_restored(page)
    phones.wait_until_saved(page)
    return page


def test_two_restores_roll_different_dice(saved):
    rolls = []
    for _ in range(2):
        relaunch(saved)
        assert was_restored(saved)
        rolls.append(run_python(saved, ROLL))
    assert rolls[0] != rolls[1]


def test_a_restored_python_can_still_grow(saved):
    relaunch(saved)
    assert was_restored(saved)
    assert run_python(saved, "len(('é' * 20_000_000).encode())") == 40_000_000


def test_a_warm_snapshot_holds_every_module_as_it_is_given_no_files(saved):
    relaunch(saved)
    site = builds.probe(rules=True)
    shipped = [name for part in ("library", "rules") for name in files.unpack(zip_in(site, part))]
    modules = {re.sub(r"(/__init__)?\.pyc", "", name).replace("/", ".") for name in shipped}
    loaded = run_python(saved, "import sys; ' '.join(sys.modules)").split()
    for_the_build = {"rollwise.manifest", "rollwise.trial", "asyncio._original"}
    assert modules.difference(loaded) == for_the_build


def test_a_brief_visit_leaves_a_snapshot_with_nothing_of_play(new_phone, probe):
    probe.deploy(builds.probe(rules=True))
    phones.never_save(phone := new_phone(), probe.url)
    page = phones.open_app(phone, probe.url)
    run_python(page, "played = True")
    phones.until(page, f"async () => (await (await caches.open({CACHE})).keys()).length")
    started = run_python(page, "hash('differs from one start to the next') % 2**30")
    relaunch(page)
    assert run_python(page, "hash('differs from one start to the next') % 2**30") == started
    assert not run_python(page, "'played' in globals()")
    assert not was_restored(page)
    assert run_python(page, "import rollwise.table.export as late; late.COLUMNS[0]") == "Entry"
    page.evaluate("python.prepareNextLaunch()")
    relaunch(page)
    assert was_restored(page)


def test_a_python_that_outgrew_its_first_memory_is_restored(new_phone, probe):
    probe.deploy(builds.probe(rules=True, warm_up="kept = b'x' * 9_000_000"))
    page = phones.open_app(new_phone(), probe.url)
    phones.wait_until_saved(page)
    relaunch(page)
    assert was_restored(page)
    assert run_python(page, "(kept + kept).count(b'x')") == 18_000_000


@pytest.mark.parametrize(
    "damaged",
    ["bytes = bytes.slice(0, 1000)", "layout.header.fill(7, 0, 64)", "bytes.fill(255, 65536)"],
    ids=["cut short", "bad header", "bad memory"],
)
def test_a_damaged_snapshot_gives_a_normal_start_and_is_made_again(saved, damaged):
    saved.evaluate(DAMAGE % damaged)
    relaunch(saved)
    assert not was_restored(saved)
    saved.evaluate("python.prepareNextLaunch()")
    relaunch(saved)
    assert was_restored(saved)
