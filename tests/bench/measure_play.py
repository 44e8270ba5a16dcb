"""Taps in play, and memory after many rolls"""

from statistics import median

from tests.bench import campaign, stopwatch
from tests.bench.rig import MB, Row
from tests.browser import phones
from tests.table.test_handover import SWELLING, raw

ROLL_MANY = """async (count) => {
    const button = document.querySelector(".roll");
    for (let roll = 0; roll < count; roll++) {
        await new Promise((resolve) => {
            new MutationObserver((_, observer) => {
                if (button.ariaBusy === "false") resolve(observer.disconnect());
            }).observe(button, { attributes: true });
            button.click();
        });
    }
}"""


def latency(app, what, control):
    changes = [stopwatch.tap(app, control[tap % 2], ".odds") for tap in range(40)]
    rolls = [stopwatch.roll(app, rest_ms=100) for _ in range(20)]
    for name, timings, most in (("input to odds", changes, 2), ("roll to result", rolls, 4)):
        yield Row(f"{what}: {name}, median", median(each["dom"] for each in timings), "ms")
        yield Row(f"{what}: {name}, p95", stopwatch.frames_at_p95(timings), "frames", at_most=most)


def measure(rig):
    with rig.app() as app:
        app.example("Chaos").tap("Stamina")
        yield from latency(app, "Chaos", ("Hard", "Tricky"))
        app.menu("Shapers example")
        yield from latency(app, "Shapers", ("Hard", "Easy"))
        app.tap("Versus")
        app.tap("Scamp", within="Who opposes")
        yield from latency(app, "Opposed", ("Hard", "Easy"))
        app.tap("Cancel")
        app.page.set_viewport_size({"width": 1280, "height": 720})
        yield from latency(app, "A laptop", ("Hard", "Easy"))
        app.page.set_viewport_size(phones.PHONE["viewport"])

        app.page.evaluate(ROLL_MANY, 200)
        heap = phones.heap_bytes(app.page) / MB
        yield Row("Wasm heap after 200 more rolls", heap, "MB", at_most=48)

    with rig.app() as app:
        campaign.restore(app, campaign.backup(300, 200))
        app.menu("Receive")
        for unpacked in SWELLING.values():
            app.fill("Code or link", raw(unpacked))
            app.tap("Read the code")
            app.settle()
        heap = phones.heap_bytes(app.page) / MB
        yield Row("Wasm heap after refusing codes that unpack to 8 MB", heap, "MB", at_most=64)
