"""Every tap of an evening, with the processor slowed four times to stand for a phone"""

from collections import defaultdict
from statistics import median, quantiles

from tests.bench import campaign, stopwatch
from tests.bench.measure_scenes import prepared
from tests.bench.rig import MB, Row
from tests.browser import phones

SLOWER = 4
ROUNDS = 5

# Chromium's own throttle does not reach workers, so Python's holds each answer back in proportion.
SLOW_THE_WORKER = """(slower) => {
    const [answer, post] = [self.onmessage, self.postMessage.bind(self)];
    let start;
    self.onmessage = (event) => ((start = performance.now()), answer(event));
    self.postMessage = (news) => setTimeout(post, (performance.now() - start) * (slower - 1), news);
}"""


class Player:
    """Taps as `App` does, and notes the time that each took."""

    def __init__(self, app):
        self.app, self.times, self.screen = app, defaultdict(list), ""
        app.page.context.new_cdp_session(app.page).send(
            "Emulation.setCPUThrottlingRate", {"rate": SLOWER}
        )
        phones.python_worker(app.page).evaluate(SLOW_THE_WORKER, SLOWER)

    def time(self, name, control, text=None):
        self.app.page.evaluate(stopwatch.AT_REST)
        self.times[f"{self.screen}: {name}"].append(control.evaluate(stopwatch.UNTIL_PAINTED, text))

    def go(self, screen):
        self.screen = screen
        self.time("opening it", self.app.page.get_by_role("link", name=screen, exact=True))

    def tap(self, *names, within=None):
        for name in names:
            self.time(name, self.app.button(name, within))

    def fill(self, label, text):
        self.time(f"typing {label}", self.app.field(label), text)


def shapers(player):
    player.go("Check")
    player.tap("Odile", "Byron", within="Who")
    player.tap("Mental Agility", "Physical Strength", "Hard", "Easy", "Roll", "Details", "Close")
    player.tap("Undo", "Redo", "My dice", "Close", "Versus")
    player.tap("Scamp", within="Who opposes")
    player.tap("Roll", "Swap", "Cancel")
    player.go("Party")
    player.tap("Byron", "Byron: Energy up", "Close")
    player.go("GM")
    player.tap("Hard", "Easy", "Roll for", "Call", "Roll the rest", "Done")
    player.go("Dice")
    player.fill("Dice", "4d6kh3")
    player.tap("d8", "Roll")
    player.go("Log")
    player.time("an entry", player.app.entries.first.get_by_role("button"))
    player.tap("Close")


def chaos(player):
    player.go("Check")
    player.tap("Perception", "Stamina", "Hard", "Tricky", "Roll", "Undo")


def fight(player):
    player.screen = "Turns"
    player.tap("Knife", "Apply to…", "Soldier 7", "Damage")
    player.tap("Next turn", "Undo")


def play(app, evening):
    player = Player(app)
    for _ in range(ROUNDS):
        evening(player)
    return player.times


def measure(rig):
    times = {}
    with rig.app() as app:
        campaign.restore(app, campaign.backup(300, 5))
        times |= play(app, shapers)
        heap = phones.heap_bytes(app.page)
    with rig.app() as app:
        app.example("Chaos")
        times |= {f"Chaos {name}": each for name, each in play(app, chaos).items()}
    with rig.app() as app:
        campaign.restore(app, prepared(1))
        app.go("GM")
        app.tap("Turns")
        app.fill("Scamp's total", "99")
        app.tap("Roll initiative")
        times |= play(app, fight)

    every = [ms for each in times.values() for ms in each]
    yield Row(f"{len(every)} taps of {len(times)} kinds: median", median(every), "ms")
    yield Row("95th percentile", quantiles(every, n=20)[-1], "ms", at_most=100)
    for name in sorted(times, key=lambda name: -median(times[name]))[:5]:
        yield Row(f"Among the slowest: {name}", median(times[name]), "ms")
    yield Row("Wasm heap in play", heap / MB, "MB", at_most=48)
