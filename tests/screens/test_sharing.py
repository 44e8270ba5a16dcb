"""The screens of a shared table. The page's jobs are done by hand."""

from dataclasses import asdict

import pytest

from rollwise.screens.codes import frames
from tests.screens.phone import Phone
from tests.storage.test_released import SAMPLES
from tests.sync.network import Device, keys_of
from tests.table.evening import Evening

LIVE = {"connection": {"phase": "live"}}


def seated(network, name):
    return Phone(network[name], **LIVE)


def mark(phone):
    return phone.page["header"]["mark"]["text"]


def refreshed(network, *phones):
    network.sync()
    for phone in phones:
        phone.send()


def job(phone, name, *result):
    while phone.jobs[-1]["job"]["name"] != name:
        phone.jobs.pop()
    return phone.finish_job(*result)


def open_code(phone, code):
    phone.call("open_link", fragment=code.removeprefix("#"))


def test_going_live_and_joining():
    gm = Phone(Device("chaos"))
    gm.tap("Party", "Invite", "Go live")
    assert len(job(gm, "try_relays", ["wss://a.example"])["args"]["relays"]) == 12
    job(gm, "make_keys", gm.table.keys)
    player = Phone(Device(name="player"))
    open_code(player, gm.widget("Invite link", "Link")["href"])
    job(player, "make_keys", player.table.keys)
    assert ("Fetching the table" in player.text, mark(player)) == (True, "Catching up")

    player.table.merge(*gm.table.lacking([]))
    player.send()
    player.tap("Join as Mara")
    assert player.meters == ["Hitpoints 18/18", "Red 1/6", "Ki 5/5"]
    assert [each["label"] for each in player.page["links"]["options"]] == [
        "Check",
        "Party",
        "Dice",
        "Log",
    ]


def test_with_no_relay_that_works_the_other_ways_are_offered():
    gm = Phone(Device("chaos"))
    gm.tap("Party", "Invite", "Go live")
    job(gm, "try_relays", [])
    assert all(way in gm.errors[""] for way in ("Share by code", "serve --lan"))
    assert gm.table.table["sharing"] is None


@pytest.mark.parametrize(
    ("connection", "said"),
    [
        ({"phase": "live"}, "Live"),
        ({"phase": "offline", "unsent": 3}, "Offline · 3 unsent"),
        ({"phase": "live", "unsent": 1, "trouble": "slow"}, "Live · 1 unsent"),
    ],
)
def test_the_mark(night, connection, said):
    assert mark(Phone(night["Mara"], connection=connection)) == said


def test_a_call_is_one_tap_from_any_screen_and_the_gm_rolls_for_the_rest(night):
    gm, mara, ilya = Phone(night.gm), seated(night, "Mara"), seated(night, "Ilya")
    ilya.tap("Log")
    gm.tap("GM", "Stamina", "Call")
    refreshed(night, mara, ilya)
    assert (mara.odds, gm.odds) == ("Roll 5 or more 60%", "Waiting 3 to roll")
    mara.tap("1 Ki")
    mara.enter("1")
    ilya.tap("Roll it")
    refreshed(night, gm)
    assert (mara.result, mara.meters[-1], len(ilya.result)) == (["Failed by 3"], "Ki 4/5", 1)
    assert gm.odds.endswith("of 2 made it 1 to roll")
    assert "Resist Knockout at −30" in mara.text
    gm.tap("Roll the rest")
    refreshed(night, tomas := seated(night, "Tomas"))
    assert "The GM rolled for Tomas" in tomas.text
    gm.tap("Done", "Call")


def test_an_answer_from_another_tab_takes_the_place_of_an_older_result(night):
    gm, mara = Phone(night.gm), seated(night, "Mara")
    mara.tap("Stamina")
    mara.enter("9")
    gm.tap("GM", "Stamina", "Call")
    refreshed(night, mara)
    other_tab = seated(night, "Mara")
    other_tab.enter("1")
    mara.send()
    assert mara.result == other_tab.result == ["Failed by 5"]
    mara.tap("Speed")
    assert mara.result == []


def test_a_call_can_be_put_off_and_asks_for_a_score_that_the_sheet_lacks(night):
    gm, tomas = Phone(night.gm), seated(night, "Tomas")
    gm.tap("GM", "Resist Stun", "Call")
    refreshed(night, tomas)
    tomas.tap("Not now", "Speed", "Roll", "Open")
    tomas.fill("Resist score", "30")
    assert tomas.odds == "30 or under 31%"


def test_a_called_learned_aptitude_bars_those_without_it(tuesday):
    Phone(tuesday.gm).tap("GM", "Lockpicking", "Call")
    tuesday.sync()
    assert seated(tuesday, "Scamp").odds == "60 or under 60%"
    assert "Learned" in seated(tuesday, "Byron").odds


def test_an_opposed_call_tells_both_phones_who_won(tuesday):
    gm, byron, odile = Phone(tuesday.gm), seated(tuesday, "Byron"), seated(tuesday, "Odile")
    gm.tap("GM", "Versus", "Odile", "Call it")
    refreshed(tuesday, byron, odile)
    odile.tap("Defend")
    odile.enter("40")
    byron.enter("30")
    refreshed(tuesday, gm, byron, odile)
    assert (byron.result, odile.result) == (
        ["Beats Odile by 11, 1 degree"],
        ["Loses to Byron by 11, 1 degree"],
    )
    assert "Beats Odile by 11" in gm.text


def test_roll_the_rest_rolls_for_the_opponent_too(tuesday):
    gm = Phone(tuesday.gm)
    gm.tap("GM", "Versus", "Odile", "Call it", "Roll the rest")
    assert gm.odds == "Waiting 2 to roll"
    job(gm, "wait_a_turn")
    assert gm.odds == "All have rolled"


def test_in_secret_covers_every_screen_of_a_shared_table_and_bars_a_call(night):
    gm = Phone(night.gm)
    gm.tap("In secret", "Roll", "Dice", "d6", "Roll", "GM")
    gm.call("call_the_check")
    assert gm.widget("Call", "Button")["does"] is None
    assert (night.publish(night.gm), gm.said[-25:]) == ([], "Turn off In secret first.")
    gm.tap("Dice", "Details", "Reveal")
    assert night.everywhere(lambda each: "d6" in each.export("text"))


def test_a_player_is_told_that_their_roll_gave_way_or_their_character_went(night):
    gm, mara = Phone(night.gm), seated(night, "Mara")
    gm.tap("GM", "Call")
    refreshed(night, mara)
    mara.tap("Roll")
    gm.tap("Roll the rest")
    refreshed(night, mara)
    [stands] = (each for each in night.gm.latest["throws"] if each["name"] == "Mara")
    assert (mara.result, "Yours is taken back" in mara.text) == ([stands["verdict"]["text"]], True)
    night.gm.call("give", who=night.gm.id("Mara"), phone=night["Ilya"].phone)
    refreshed(night, mara)
    assert "The GM has given Mara to another phone" in mara.text


def test_a_player_reads_another_sheet_but_cannot_change_it(night):
    mara = seated(night, "Mara")
    mara.tap("Party", "Ilya")
    assert not any(each["up"]["does"] or each["down"]["does"] for each in mara.widgets("Meter"))
    assert [each["label"] for each in mara.widgets("Button") if "Ilya:" not in each["label"]] == [
        "Notes"
    ]
    mara.tap("Notes")
    assert [each["label"] for each in mara.widgets("TextField")] == ["Private notes"]
    mara.tap("Close", "Close", "Mara", "Edit")
    assert "GM's notes" not in mara.text


def test_aptitudes_in_use_are_offered_while_typing(at_shapers):
    at_shapers.tap("Party", "Byron", "Edit", "Add an Aptitude")
    at_shapers.fill("Aptitude 3 name", "lock p")
    at_shapers.tap("Lockpicking")
    assert (at_shapers.value("Aptitude 3 name"), "In use at" in at_shapers.text) == (
        "Lockpicking",
        False,
    )


@pytest.mark.parametrize(
    ("reader", "for_gm", "cause"),
    [
        (lambda night: night.gm, False, "Invite my other device"),
        (lambda night: night["Mara"], True, "delete that table here first"),
    ],
)
def test_the_wrong_kind_of_invite_is_named(night, reader, for_gm, cause):
    code = night.gm.invite(for_gm)
    open_code(phone := Phone(reader(night)), code)
    assert cause in phone.errors["code"]


def test_an_invite_that_was_replaced_is_named(night):
    old = night.gm.invite()
    night.gm.call("renew_invite", keys=keys_of("again"))
    night.sync()
    mara = seated(night, "Mara")
    assert (mark(mara), "Scan it to carry on" in mara.text) == ("Shut out", True)
    open_code(mara, old)
    assert "new invite since" in mara.errors["code"]
    open_code(mara, night.gm.invite())
    mara.tap("Accept")
    job(mara, "make_keys", keys_of("unused"))
    assert (mark(mara), mara.meters) == ("Live", ["Hitpoints 18/18", "Red 1/6", "Ki 5/5"])


def test_a_code_turns_to_its_own_table_or_names_it(night):
    mara = seated(night, "Mara")
    mara.tap("Party", "Sharing", "Share by code")
    job(mara, "seal_code", [asdict(night.relay[0])])
    code = mara.widget("Link", "Address")["text"]
    open_code(stranger := Phone(Evening("chaos", name="b")), code)
    assert "for Night shift, which is not here" in stranger.errors["code"]

    elsewhere = Evening("chaos", name="c")
    query, tables = elsewhere.query, {night.gm.table["id"]: night.gm.table}
    elsewhere.query = lambda name, *about: tables if name == "tables" else query(name, *about)
    event = {"call": {"name": "open_link", "args": {"fragment": code[1:]}}}
    assert elsewhere.call("show", events=[event])["open"] == night.gm.table["id"]


def test_a_released_call_still_opens_ready_to_roll():
    open_code(phone := Phone(Evening()), (SAMPLES / "chaos-check.txt").read_text())
    assert phone.said.startswith("The GM calls: Speed")


def test_a_long_code_is_several_pictures():
    code = "RW2." + "A" * 2_000
    assert "".join(each.rpartition(":")[2] for each in frames(code)) == code
    assert (len(frames(code)), frames(code[:900])) == (3, [code[:900]])


def test_another_version_is_told_who_should_update(night):
    for heard, step in zip(night.gm.sharing["heard"].values(), (-1, 1), strict=False):
        heard["versions"]["chaos"] += step
    text = Phone(night.gm).text
    assert all(each in text for each in ("'s phone must update", "Update this one"))


def test_whoever_loses_an_opposed_call_has_lost_everywhere_though_they_made_their_target(tuesday):
    gm, byron = Phone(tuesday.gm), seated(tuesday, "Byron")
    gm.tap("GM", "Scenes", "Scene 1", "Add a check")
    for label, text in (
        ("Name", "Haggle"),
        ("On a success", "Half price."),
        ("On a failure", "No deal."),
    ):
        gm.fill(label, text)
    gm.tap("Save", "Close", "Checks", "Haggle", "Versus", "Odile", "Call it")
    gm.enter("10", opener="Enter Odile's dice")
    gm.enter("90", opener="Enter Scamp's dice")
    refreshed(tuesday, byron)
    byron.enter("50")
    refreshed(tuesday, gm)
    gm.tap("Done")
    assert tuesday.gm.latest["gm_lines"] == ["Scamp and Byron: No deal."]
    refreshed(tuesday, byron, scamp := seated(tuesday, "Scamp"))
    outcome = byron.page["screen"]["dock"]["result"]["outcome"]
    assert (outcome["text"], outcome["tone"]) == ("Loses to Odile by 35, 3 degrees", "failure")
    scamp.tap("Log")
    scamp.open_entry("Scamp | Loses to Odile by 78")
    assert ("Re-roll" in scamp.text, "Change a modifier" in scamp.text) == (False, False)
    byron.tap("Undo")
    assert "the GM has settled that call" in byron.said
    gm.tap("Undo")
    refreshed(tuesday, scamp)
    assert "Re-roll" in scamp.text


def test_a_roll_that_the_gm_makes_for_a_player_is_their_result_and_their_sheet_shows_it(night):
    gm, mara = Phone(night.gm), seated(night, "Mara")
    mara.tap("Strength", "2 Ki")
    gm.tap("GM", "Agility", "Call")
    gm.enter("9", opener="Enter Ilya's dice")
    night.gm.faces = [1, 1]
    gm.tap("Roll the rest")
    refreshed(night, mara)
    gm.tap("Done")
    refreshed(night, mara)
    assert (mara.result, mara.value("Stat"), mara.value("Spend Ki")) == (
        ["Failed by 4"],
        "agility",
        "",
    )


def test_a_rename_on_another_phone_does_not_change_who_rolls(night):
    gm = Phone(night.gm)
    night["Tomas"].edit("Tomas", lambda form: form.update(name="Abe"))
    refreshed(night, gm)
    assert gm.page["header"]["name"] == "Ilya"


def test_each_player_can_re_roll_their_own_part_in_the_gms_roll_for_all(tuesday):
    gm = Phone(tuesday.gm)
    tuesday.gm.faces = [80, 80, 80]
    gm.tap("GM", "Call", "Roll the rest")
    tuesday.sync()
    scamp = seated(tuesday, "Scamp")
    tuesday["Scamp"].faces = [50]
    scamp.tap("Scamp: Re-roll")
    assert (scamp.result, scamp.meters[-1]) == (["Success by 5"], "Energy 2/3")


def test_a_roll_that_crosses_with_done_says_that_it_was_not_settled_and_can_be_undone(tuesday):
    gm, byron = Phone(tuesday.gm), seated(tuesday, "Byron")
    gm.tap("GM", "Versus", "Odile", "Call it")
    gm.enter("10", opener="Enter Odile's dice")
    refreshed(tuesday, byron)
    byron.tap("Boost")
    byron.enter("50")
    gm.tap("Done")
    refreshed(tuesday, byron)
    assert byron.result == ["Not settled against Odile: the call ended first"]
    assert "Byron: Not settled" in tuesday.gm.export("text")
    byron.tap("Undo")
    assert byron.meters[-1] == "Energy 2/2"


@pytest.mark.parametrize(
    ("phase", "is_shut_out", "said"),
    [
        ("live", False, "for another phone to pick"),
        ("offline", False, "ask them to free yours"),
        ("live", True, "ask them to free yours"),
    ],
)
def test_leaving_promises_to_free_a_character_only_if_the_gm_will_hear(
    tuesday, phase, is_shut_out, said
):
    if is_shut_out:
        tuesday.gm.call("renew_invite", keys=keys_of("again"))
        tuesday.sync()
    player = Phone(tuesday["Scamp"], connection={"phase": phase})
    player.tap("Party", "Sharing", "Leave the table")
    assert said in player.text
