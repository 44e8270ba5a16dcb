"""Each step of sharing, until it shows where it should, at a usual table and a large one"""

from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.bench import campaign, stopwatch, tables
from tests.bench.rig import side_by_side
from tests.browser.relays import OwnRelay
from tests.sync.network import Device, Network, keys_of


def until(words, on, action):
    """Milliseconds from an action, which gives the time that it began, until a phone says so."""
    on.settle()
    on.page.evaluate(stopwatch.AT_REST)
    assert words not in on.page.text_content("body"), words
    on.page.evaluate(stopwatch.WATCH, ["body", words])
    start = action()
    return on.page.evaluate("seen") - start


def tapping(app, name):
    app.settle()
    return lambda: app.button(name).evaluate("it => [Date.now(), it.click()][0]")


def opening(app, link):
    return lambda: app.page.evaluate("to => [Date.now(), location.assign(to)][0]", link)


def joining(gm, player, laptop, relay):
    gm.go("Party")
    gm.tap("Invite")
    gm.unfold("Relays")
    gm.fill("Relays to use", relay.url)
    yield "Going live", until("Invite link", gm, tapping(gm, "Go live"))
    yield "Joining", until("Join as Scamp", player, opening(player, gm.invite_link()))
    yield "Picking a character", until("Scamp's phone", gm, tapping(player, "Join as Scamp"))
    gm.tap("Invite my other device")
    laptop.page.goto(gm.page.get_by_role("link", name="GM's link").get_attribute("href"))
    yield "The GM's other device", until("Byron", laptop, tapping(laptop, "Accept"))
    gm.tap("Close", "Close")


def playing(gm, player):
    gm.go("Log")
    player.tap("Social Agility")
    yield "A roll reaches the GM", until("Social Agility", gm, tapping(player, "Roll"))
    gm.go("GM")
    yield "A call", until("The GM calls", player, tapping(gm, "Call"))
    yield "Its answer", until("of 1 made it", gm, tapping(player, "Roll"))
    gm.tap("Done")


def changing(gm, player, relay):
    def give():
        menu = gm.page.get_by_role("combobox", name="Scamp", exact=True)
        return menu.evaluate(
            "it => [Date.now(), it.selectedIndex = 0, it.dispatchEvent(new Event('change'))][0]"
        )

    def change_relays():
        with player.page.expect_websocket(lambda socket: socket.url.startswith(relay.url)):
            tapping(gm, "Change relays")()

    gm.go("Party")
    gm.tap("Invite")
    gm.unfold("Give a character")
    yield "Giving a character away", until("Who are you playing?", player, give)
    player.tap("Bring one")
    yield "Bringing one", until("Odile (2)", gm, tapping(player, "Odile"))
    gm.unfold("Relays")
    gm.fill("Relays to use", relay.url)
    yield "Changing relays", stopwatch.timed(change_relays)
    gm.tap("New invite")
    yield "A new invite", until("Shut out", player, tapping(gm, "Make it"))
    player.page.goto(gm.invite_link())
    yield "Taking it", until("Live", player, tapping(player, "Accept"))


def parting(gm, player):
    gm.tap("Stop being live", "Close", "Rest for all", "Invite")
    yield "Making a code", until("On the other phone", gm, tapping(gm, "Share by code"))
    code = gm.download("Download the file").decode()
    yield "Reading it", until("the code's changes", player, opening(player, f"#{code}"))
    player.menu("Sharing")
    player.tap("Leave the table")
    yield "Leaving", until("Your character is here", player, tapping(player, "Leave"))


def on_the_page(rig, backup):
    with ExitStack() as stack:
        home = Path(stack.enter_context(TemporaryDirectory()))
        first, second = (stack.enter_context(OwnRelay(home / name)) for name in "ab")
        gm, player, laptop = (stack.enter_context(rig.app()) for _ in range(3))
        campaign.restore(gm, backup)
        player.example("Shapers")
        ms = dict(joining(gm, player, laptop, first))
        laptop.page.close()
        return ms | dict(
            (*playing(gm, player), *changing(gm, player, second), *parting(gm, player))
        )


def in_cpython(backup):
    """Every phone's work added up, with that of the stand-ins for storage and the relay."""
    gm, ms = Device().restore(backup), {}
    who = gm.id("Scamp")

    @contextmanager
    def until_in_touch(name):
        start = perf_counter()
        yield
        network.sync()
        ms[name] = (perf_counter() - start) * 1000

    with until_in_touch("Going live"):
        network = Network("shapers", gm, players=[])
    with until_in_touch("Joining"):
        player = network.join("player")
    with until_in_touch("Picking a character"):
        player.call("claim", who=who)
    with until_in_touch("The GM's other device"):
        network.devices.remove(network.join("laptop", for_gm=True))
    with until_in_touch("A roll reaches the GM"):
        player.roll(player.task("Scamp"))
    with until_in_touch("A call"):
        gm.call("call_check", form={}, ids=[who])
    with until_in_touch("Its answer"):
        player.answer()
    with until_in_touch("Giving a character away"):
        gm.call("give", who=who, phone="")
    with until_in_touch("Bringing one"):
        player.call("bring", record=gm.characters[gm.id("Odile")])
    with until_in_touch("Changing relays"):
        gm.call("move", relays=["other.example"])
    with until_in_touch("A new invite"):
        gm.call("renew_invite", keys=keys_of("again"))
    with until_in_touch("Taking it"):
        network.join("player", device=player)
    gm.call("act", ids=[each for each in gm.ids() if not gm.characters[each]["npc"]], action="rest")
    # A code holds the same messages as a relay does.
    ms["Making a code"] = stopwatch.timed(network.publish, gm)
    ms["Reading it"] = stopwatch.timed(network.sync)
    with until_in_touch("Leaving"):
        kept = player.call("leave")
        network.publish(player)
        player.call("keep_characters", ids=kept)
        network.devices.remove(player)
    return ms


def measure(rig):
    return side_by_side("Sharing", partial(on_the_page, rig), in_cpython, tables.shapers())
