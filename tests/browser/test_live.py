"""One table on several phones, over real relays."""

import json
import re
import threading

import pytest
from playwright.sync_api import expect

from rollwise.site import builder, relay, server
from tests.browser import phones, relays
from tests.browser.app import App
from tests.browser.relays import DEADEN_SOCKETS, LOCK, NOTE_SOCKETS


def wait_for_unread(app, test):
    count = "await done(store('unread').count())"
    wait = "await new Promise((resolve) => setTimeout(resolve, 50))"
    return app.in_storage(f"for (let n = 200; n && !({count} {test}); n--) {wait}; return {count};")


def titles(app):
    app.go("Log")
    return app.entries.locator(".first")


def expect_one_log(count, *apps):
    first, *others = apps
    expect(titles(first)).to_have_count(count)
    for app in others:
        expect(titles(app)).to_have_text(titles(first).all_text_contents())


def test_a_name_stays_under_the_finger_while_another_is_taken(app, new_phone, own_relay):
    link = app.example("Chaos").go_live(own_relay.url)
    quick, slow = (App.open(new_phone(), link) for _ in range(2))
    slow.button("Join as Mara").hover()
    slow.page.mouse.down()
    quick.tap("Join as Ilya")
    expect(slow.button("Ilya is taken")).to_be_disabled()
    slow.page.mouse.up()
    expect(slow.page.get_by_role("banner")).to_contain_text("Mara")


def test_five_phones_play_an_evening_of_each_game(app, new_phone, url, own_relay, tmp_path):
    gm, contexts = app.example("Chaos"), [new_phone() for _ in range(4)]
    for context, days in zip(contexts[2:], (-1, 1), strict=True):
        wrong = f"Date.now = ((now) => () => now() + {days} * 864e5)(Date.now)"
        context.add_init_script(wrong)
    link = gm.go_live(own_relay.url)
    players = [App.open(context, link) for context in contexts]
    ilya, mara, tomas, wren = players
    for player, name in ((ilya, "Ilya"), (mara, "Mara"), (tomas, "Tomas")):
        player.tap(f"Join as {name}")
    expect(wren.page.get_by_role("button", name="Join as")).to_have_count(0)
    wren.tap("Make a character")
    wren.fill("Name", "Wren")
    wren.tap("Save")
    expect(wren.page.get_by_role("link", name="GM")).to_have_count(0)

    gm.go("GM")
    gm.tap("Mara: Red up")
    gm.pick("Check", "Stamina")
    gm.tap("Call")
    expect(mara.odds).to_contain_text("Stamina 6 against 12")
    mara.enter("1")
    for player in (ilya, wren):
        expect(player.page.get_by_role("alert")).to_contain_text("The GM calls")
        player.roll()
    expect(gm.odds).to_contain_text(re.compile(r"of 3 made it\s*1 to roll"))
    gm.tap("Roll the rest")
    expect(tomas.page.get_by_text("The GM rolled for Tomas")).to_be_visible()
    gm.tap("Done")
    mara.tap("Resist Knockout")
    mara.enter("00")
    expect_one_log(13, gm, mara, wren)

    with relays.SloppyRelay(tmp_path / "sloppy") as sloppy:
        gm.menu("Shapers example")
        link = gm.go_live(sloppy.url)
        byron, odile, scamp, laptop = players
        for player, name in ((byron, "Byron"), (odile, "Odile"), (scamp, "Scamp")):
            player.page.goto(link)
            player.tap(f"Join as {name}")
        gm.tap("Invite", "Invite my other device")
        laptop.page.goto(gm.page.get_by_role("link", name="GM's link").get_attribute("href"))
        laptop.tap("Accept")
        gm.tap("Close", "Close", "New character")
        gm.fill("Name", "Guard")
        gm.fill("The GM's notes", "Takes bribes. " * 500)
        gm.tick("An NPC")
        gm.tap("Save")

        laptop.go("Party")
        expect(laptop.page.get_by_role("article")).to_have_count(4)
        laptop.go("GM")
        laptop.tap("Versus", "Call it", "Enter Guard's dice")
        laptop.key_in("40")
        scamp.tap("Boost")
        scamp.enter("10")
        expect(scamp.page.get_by_text("Beats Guard by 38")).to_be_visible()
        gm.expect_meter("Energy 2/3")
        gm.tap("Rest for all")
        scamp.expect_meter("Energy 3/3")
        assert "bribes" not in scamp.back_up().decode()


@pytest.fixture
def first_relay(request, tmp_path):
    with getattr(request, "param", relays.OwnRelay)(tmp_path) as relay:
        yield relay


@pytest.fixture
def pair(app, new_phone, first_relay):
    """The GM, and Mara's player, whose sockets a test can reach."""
    context = new_phone()
    context.add_init_script(NOTE_SOCKETS)
    player = App.open(context, app.example("Chaos").go_live(first_relay.url))
    player.tap("Join as Mara")
    return app, player


@pytest.mark.parametrize(
    "first_relay",
    [pytest.param(relays.SloppyRelay, marks=pytest.mark.first), relays.OwnRelay],
    indirect=True,
)
def test_nothing_is_lost_or_doubled_by_sleep_a_reload_or_a_relay_that_fails(pair, first_relay):
    gm, mara = pair
    mara.expect_mark("Live")
    mara.page.evaluate(DEADEN_SOCKETS)
    mara.page.evaluate(LOCK, True)
    gm.tap("Mara: Red up")
    mara.page.evaluate(LOCK, False)
    mara.expect_meter("Red 2")

    gm.tap("Mara", "Edit")
    gm.fill("Name", "Marah")
    mara.page.reload()
    gm.tap("Save", "Close")
    mara.tap("Marah: Ki down")
    gm.expect_meter("Ki 4/5")

    mara.page.context.set_offline(True)
    mara.tap("Marah: Red up", "Marah: Red up", "Undo")
    mara.expect_mark("Offline · 3 unsent")
    gm.tap("Marah: Red up")
    mara.page.context.set_offline(False)
    gm.expect_meter("Red 4")

    first_relay.stop()
    gm.expect_mark("Offline")
    mara.roll()
    gm.tap("Marah: Red down")
    first_relay.start(wiped=True)
    mara.expect_meter("Red 3")
    expect_one_log(10, gm, mara)

    first_relay.stop()
    first_relay.start(events_a_minute=6)
    for app in pair:
        app.expect_mark("Live")
    mara.go("Check")
    for _ in range(9):
        mara.tap("Marah: Red up")
        mara.page.wait_for_timeout(100)
    mara.expect_mark(re.compile(r"Live · \d unsent"))
    expect(titles(gm)).to_have_count(19, timeout=120_000)
    mara.expect_mark("Live")


def test_the_table_moves_takes_a_new_invite_and_lets_a_player_go(pair, first_relay, tmp_path):
    gm, mara = pair
    other = relays.OwnRelay(tmp_path / "other")
    gm.tap("Invite")
    expect(gm.dialog).to_contain_text("Mara's phone last heard just now")
    gm.unfold("Relays")
    gm.fill("Relays to use", "ws://127.0.0.1:1")
    gm.tap("Change relays")
    expect(gm.dialog.get_by_role("alert")).to_contain_text("Share by code")
    gm.fill("Relays to use", other.url)
    gm.tap("Change relays")
    phones.until(mara.page, "url => sockets.at(-1).url.startsWith(url)", other.url)
    first_relay.stop()

    gm.tap("New invite", "Make it")
    mara.expect_mark("Shut out")
    mara.tap("Mara: Red up")
    mara.page.goto(gm.invite_link())
    mara.tap("Accept")
    gm.tap("Close")
    gm.expect_meter("Red 2")

    mara.menu("Sharing")
    mara.tap("Leave the table", "Leave")
    expect(mara.page.locator(".table-name")).to_contain_text("(my copy)")
    mara.expect_meter("Red 2")
    expect(titles(gm).first).to_have_text("The player of Mara leaves")
    other.stop()


def test_phones_on_an_old_invite_are_told_before_the_log_is_sent_again(pair):
    def note(frame):
        kind, event, *_ = json.loads(frame)
        signers.extend([event["pubkey"]] if kind == "EVENT" else [])

    (gm, mara), signers = pair, []
    gm.page.on("websocket", lambda socket: socket.on("framesent", note))
    gm.tap("Invite", "New invite", "Make it")
    mara.expect_mark("Shut out")
    gm.expect_mark("Live")
    old, *later = signers
    assert later == [later[0]] * len(later)
    assert old != later[0]


def test_what_a_newer_app_sent_is_kept_for_the_update(app, new_phone, url, first_relay):
    def as_older(route):
        script = route.fetch()
        route.fulfill(response=script, body=re.sub(r'chaos:"2\.\d+"', 'chaos:"2.0"', script.text()))

    gm, context = app.example("Chaos"), new_phone()
    phones.never_save(context, url)
    context.route("**/*.js", as_older)
    mara = App.open(context, gm.go_live(first_relay.url))
    mara.tap("Join as Mara")
    mara.expect_mark("Live")
    kept = wait_for_unread(mara, "> 0")
    gm.tap("Mara: Red up")
    assert wait_for_unread(mara, f"> {kept}") > kept
    mara.expect_meter("Red 1")
    first_relay.stop()
    context.route("**/*.js", lambda route: route.continue_())  # Unrouted, the cache would answer.
    mara.page.reload()
    mara.expect_meter("Red 2")
    assert wait_for_unread(mara, "< 1") == 0


def test_forged_events_alter_nothing_and_stall_nothing(pair):
    gm, mara = pair
    gm.go("Log")
    expect(gm.entries.first).to_contain_text("Mara joins")
    gm.go("Party")
    mara.page.evaluate(
        """() => {
            const socket = sockets.at(-1);
            const hear = socket.onmessage;
            socket.onmessage = ({ data }) => {
                const [type, name, event] = JSON.parse(data);
                if (type !== "EVENT" || window.letIn) return hear({ data });
                const spoilt = [
                    { ...event, sig: "0".repeat(128) },
                    { ...event, pubkey: "1".repeat(64) },
                    { ...event, content: event.content.slice(0, -8) },
                    { ...event, content: "A".repeat(200000) },
                    { ...event, tags: 7 },
                    null,
                ];
                for (const each of spoilt) hear({ data: JSON.stringify([type, name, each]) });
                hear({ data: "[" });
                window.letIn = () => [1, 2].map(() => hear({ data }));
            };
        }"""
    )
    gm.tap("Mara: Red up")
    phones.until(mara.page, "() => !!window.letIn")
    mara.tap("Mara: Ki down")
    gm.expect_meter("Ki 4/5")
    mara.expect_meter("Red 1")
    mara.page.evaluate("letIn()")
    mara.expect_meter("Red 2")


def test_the_served_app_uses_its_own_relay_even_where_it_is_not_trusted(new_phone, tmp_path):
    with server.listen(0) as listener, relay.running(tmp_path) as listener.relay_port:
        address = f"http://{phones.INSECURE_HOST}:{listener.server_port}/"
        listener.site = builder.build(relay=address)
        threading.Thread(target=listener.serve_forever, args=(0.01,), daemon=True).start()
        context = new_phone()
        context.add_init_script(NOTE_SOCKETS)
        gm = App.open(context, address).example("Shapers")
        gm.roll()
        assert gm.page.evaluate("sockets.length") == 0
        player = App.open(new_phone(), gm.go_live())
        player.tap("Join as Scamp", "Scamp: Energy down")
        gm.expect_meter("Energy 2/3")
        used = gm.page.evaluate("sockets.map(({ url }) => url)")
        assert set(used) == {f"{address.replace('http', 'ws')}relay"}
        listener.shutdown()
