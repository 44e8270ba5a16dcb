"""Two ways to make the same taps. Each notes the milliseconds that every tap took."""

import json
from itertools import pairwise
from time import perf_counter

from rollwise.bridge import answer
from tests.bench import stopwatch
from tests.screens.phone import Phone

FIND = """([kinds, name]) => {
    const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    const isNamed = (each) => `${each.ariaLabel ?? (each.closest("label") ?? each).textContent} `
        .trimStart().replace(/\\s+/g, " ").startsWith(`${name} `);
    const found = [...scope.querySelectorAll(kinds)].find(isNamed);
    if (!found || found.disabled) throw new Error(`Nothing to use is called ${name}`);
    return found;
}"""


class OnThePage:
    """Until Python's answer is painted."""

    def __init__(self, app):
        self.page, self.times = app.page, []
        self.page.emulate_media(reduced_motion="reduce")  # Or each tap would wait for the dice.

    def _use(self, kinds, name, text=None):
        script = f"([what, text]) => ({stopwatch.UNTIL_PAINTED})(({FIND})(what), text)"
        self.page.evaluate(stopwatch.AT_REST)
        self.times.append(self.page.evaluate(script, [[kinds, name], text]))

    def tap(self, *names):
        for name in names:
            self._use("button, nav a, [type=checkbox]", name)

    def fill(self, label, text):
        self._use("input, textarea", label, text)

    def pick(self, label, option):
        self._use("select", label, option)

    def menu(self, item):
        self._use(".table-name", self.page.locator(".table-name").text_content().split()[0])
        self.tap(item)


class InCPython(Phone):
    """The package's own time, with no browser. The table is in memory, and is not counted."""

    def __init__(self, table):
        self.times = [0]
        table.send = self._answer
        super().__init__(table)

    def _answer(self, request, attached):
        text, start = json.dumps(request), perf_counter()
        reply = answer(text, attached, from_page=True)
        self.times[-1] += (perf_counter() - start) * 1000
        return json.loads(reply)

    def send(self, *events):
        self.times += [0] * bool(events)
        super().send(*events)

    def pick(self, label, option):
        self.tap(option, within=label)


def around(features, read):
    """Play some features, and give what was read before and after each, by its name."""
    before = {name: read() for name in features}
    return dict(zip(before, pairwise([*before.values(), read()]), strict=True))


def slowest(hand, features):
    """The slowest tap of each feature, by its name."""
    taps = around(features(hand), lambda: len(hand.times))
    return {name: max(hand.times[start:end]) for name, (start, end) in taps.items()}
