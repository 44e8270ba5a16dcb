"""The slowest chart that is offered for each kind of roll, in the page"""

from bisect import bisect_left

from rollwise import RollwiseError, tray
from tests.bench import stopwatch
from tests.bench.rig import MB, Row
from tests.browser import phones

KINDS = (
    *("{}d1000", "{}d300+20d299", "200d100kh{}", "{0}d50kh20+{0}d49kl20", "{}d66"),
    *("{}d6!", "{}d20!", "2d{}!", "10d{}!!kh1", "{0}d6!!d1", "d{0}!+d{0}!", "{}d100ro1"),
    *("200d{}ro1", "{0}d20ro1d2", "{}d200rr1", "200d{}!cs>=2", "d{0}*d{0}", "{0}d20*{0}d19"),
    *("{}d500/3", "{0}d100*7+{0}d99"),
)


def largest(kind):
    def is_too_much(size):
        try:
            return not tray.parse(kind.format(size)).has_odds
        except RollwiseError:
            return True

    sizes = [size for size in range(2, 1001) if size != 66]
    return kind.format(sizes[max(bisect_left(sizes, True, key=is_too_much) - 1, 0)])


def measure(rig):
    with rig.app() as app:
        app.go("Dice")
        app.fill("Dice", "d4")
        for notation in map(largest, KINDS):
            app.settle()
            ms = stopwatch.type_in(app, "Dice", notation, ".odds")["frame"]
            assert app.page.locator(".columns").count(), notation
            estimate = f"estimated at {tray.parse(notation).effort * 1000:.0f} ms"
            yield Row(f"{notation}, {estimate}", ms, "ms", at_most=1000)
        yield Row("Wasm heap after them", phones.heap_bytes(app.page) / MB, "MB", at_most=48)
