"""Launching from the memory snapshot that is made on the device."""

import pytest

from tests.browser import builds, phones

ROLL = "import rollwise; str([rollwise.shapers.Task(50, 6, 4).roll() for _ in range(20)])"

# Replaces the stored snapshot's bytes with what a JS function makes of them.
DAMAGE = """async () => {
    const cache = await caches.open("rollwise:/rollwise/:snapshot");
    const [key] = await cache.keys();
    const stored = await cache.match(key);
    const bytes = new Uint8Array(await stored.arrayBuffer());
    await cache.put(key, new Response(%s, stored));
}"""


def run_python(page, code):
    return phones.python_worker(page).evaluate("code => pyodide.runPython(code)", code)


def was_restored(page):
    """Only a snapshot has the warm-up's modules before anything has asked for them."""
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


def test_a_restored_python_can_still_import_and_grow(saved):
    relaunch(saved)
    assert was_restored(saved)
    assert run_python(saved, "len(('é' * 20_000_000).encode('cp1252'))") == 20_000_000


def test_a_python_that_outgrew_its_first_memory_is_restored(new_phone, probe):
    probe.deploy(builds.probe(rules=True, warm_up="kept = b'x' * 9_000_000"))
    page = phones.open_app(new_phone(), probe.url)
    phones.wait_until_saved(page)
    relaunch(page)
    assert was_restored(page)
    assert run_python(page, "(kept + kept).count(b'x')") == 18_000_000


@pytest.mark.parametrize(
    "damaged",
    ["bytes.slice(0, 1000)", "bytes.fill(7, 0, 64)", "bytes.fill(255, 65536)"],
    ids=["cut short", "bad header", "bad memory"],
)
def test_a_damaged_snapshot_gives_a_normal_start_and_is_made_again(saved, damaged):
    saved.evaluate(DAMAGE % damaged)
    relaunch(saved)
    assert not was_restored(saved)
    saved.evaluate("python.prepareNextLaunch()")
    relaunch(saved)
    assert was_restored(saved)
