import json

import pytest

from tests.table.evening import HEADER, Evening, refusal


@pytest.fixture
def played(chaos):
    chaos.edit("Mara", lambda form: form.update(notes='Мара 🎲 "quoted" \\ [not] {json}'))
    chaos.roll(chaos.check("Mara", "stamina"), 2)
    return chaos


@pytest.mark.parametrize("piece", [1, 7, 100_000])
@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text,
        lambda text: (
            "\ufeff" + json.dumps(json.loads(text), indent=1).replace("\n", "\r\n") + "\r\n"
        ),
        lambda text: json.dumps(json.loads(text), sort_keys=True, ensure_ascii=False),
    ],
)
def test_a_backup_reads_the_same_however_it_was_saved_or_split(resave, piece):
    table = Evening()
    table.call("start_table", name='Мара 🎲 "\\ [{', game="chaos")
    table.roll({}, 3)
    _, records = table.read_backup(resave(table.backup()), piece)
    assert [record for *_, record in records] == list(table.entries.values())


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda _: "", "empty"),
        (lambda _: " \r\n", "empty"),
        (lambda text: text[: len(text) // 2], "cut off"),
        (lambda text: text[:-1], "cut off"),
        (lambda text: text[:20], "cut off"),
        (lambda _: "Entry,Time\n1,2", "not a Rollwise backup"),
        (lambda _: '{"name": "package"}', "not a Rollwise backup"),
        (lambda _: '[{"format": "other", "version": 1}]', "not a Rollwise backup"),
        (lambda _: "[]", "not a Rollwise backup"),
        (lambda _: "[" * 100_000, "not a Rollwise backup"),
        (lambda _: json.dumps([{**HEADER, "version": 3}]), "newer"),
        (lambda text: text[:-1] + ',{"entry":' + "[" * 50, "nested"),
        (lambda text: text.replace('"sheet":', '"sheet"', 1), "damaged"),
        (lambda text: text + text, "damaged"),
        (lambda text: text.replace("Mara", "Mar\udce1"), "not plain UTF-8"),
        (lambda text: text[:-9] + "\udce2\udc86", "not plain UTF-8"),
    ],
)
def test_a_bad_file_is_refused_by_its_cause(played, spoil, cause):
    assert cause in refusal(played.read_backup, spoil(played.backup()), 1_000).message


def test_a_file_past_the_limit_is_refused_at_its_first_piece(played):
    error = refusal(played.call, "read_backup", b"[", size=500_000_001, last=False)
    assert "500 MB" in error.message


def test_a_damaged_record_does_not_cost_the_rest(played):
    played.characters[played.id("Ilya")] = {"name": 5}
    assert played.plan_restore(played.backup())["remarks"] == ["1 damaged record will be left out."]
    assert len(Evening().restore(played.backup()).characters) == 2


def step(table, backup, *here):
    [only] = table.plan_restore(backup, table, *here)["steps"]
    return only


def test_restoring_the_same_or_an_older_backup_changes_nothing_unasked(played):
    backup = played.backup()
    assert "already here" in step(played, backup)["text"]
    played.act("Mara", "red+")
    older = step(played, backup)
    assert ("older than yours" in older["text"], bool(older["choice"])) == (True, True)
    assert older["table"]["id"] != played.table["id"]


def test_a_backup_that_carried_on_from_here_updates_it(played):
    other = Evening(name="b").restore(played.backup())
    other.act("Mara", "red+")
    newer = step(played, other.backup())
    assert (newer["table"]["id"], newer["built_on"]) == (played.table["id"], played.table["stamp"])


def test_where_both_have_played_on_they_merge_or_the_backup_becomes_one_copy(played):
    other = Evening(name="b").restore(played.backup())
    for _ in range(3):
        other.act("Mara", "red+")
    played.act("Mara", "red+")
    merge, added = played.plan_restore(other.backup(), played)["steps"]
    copy = Evening().restore(other.backup(), added)
    assert (copy.table["id"] != played.table["id"], copy.table["name"]) == (
        True,
        "Night shift (from backup)",
    )
    assert step(played, other.backup(), copy) == merge
    for _ in range(2):
        played.restore(other.backup(), merge)
    assert (played.sheet("Mara")["red"], len(played.entries)) == (5, 7)
    played.undo()
    assert played.sheet("Mara")["red"] == 4


def test_two_phones_own_quick_rolls_never_merge():
    mine, theirs = Evening(), Evening(name="b")
    for table in (mine, theirs):
        table.roll({}, 3, game="chaos")
    assert "added as a copy" in step(mine, theirs.backup())["text"]


def test_play_after_restoring_an_old_backup_is_not_taken_for_the_past(played):
    old = played.backup()
    for _ in range(3):
        played.act("Mara", "red+")
    later = played.backup()
    played.restore(old).act("Mara", "ki-")
    by_default(played, later)
    assert (played.sheet("Mara")["red"], played.sheet("Mara")["ki"]) == (4, 4)


def test_steps_that_never_reached_storage_do_not_pass_for_later_ones(played):
    stored = played.everything()[:2]
    for _ in range(2):
        played.act("Mara", "red+")
    backup = played.backup(unsaved=2)
    played.table, played.characters = stored
    assert "will update" in step(played, backup)["text"]
    for _ in range(3):
        played.act("Mara", "ki-")
        assert played.plan_restore(backup, played)["steps"][0]["merges"]


@pytest.mark.parametrize("characters", [None, 4])
def test_an_incomplete_table_never_takes_the_place_of_yours(played, characters):
    other = Evening(name="b").restore(played.backup())
    other.act("Mara", "red+")
    del other.characters[other.id("Ilya")]
    by_default(played, other.backup(characters=characters))
    assert (len(played.characters), played.sheet("Mara")["red"]) == (3, 2)


def spoilt(backup, kind, place, junk="junk"):
    records = json.loads(backup)
    [each for each in records if kind in each][place][kind] = junk
    return json.dumps(records)


def by_default(table, backup, *others):
    """Restore as a player would who ticks nothing."""
    tables = {each.table["id"]: each for each in (table, *others)}
    steps = table.plan_restore(backup, *tables.values())["steps"]
    for each in steps:
        if each["table"] and (each["merges"] or not each["choice"]):
            tables.setdefault(each["table"]["id"], Evening(name="c")).restore(backup, each)
    return list(tables.values())


@pytest.mark.parametrize("edits_wiped", [False, True], ids=["", "as format 1 left it"])
def test_an_older_whole_backup_never_replaces_a_newer_table_that_lacks_an_entry(chaos, edits_wiped):
    older = chaos.backup()
    chaos.call("duplicate_character", who=chaos.id("Mara"))
    for _ in range(20):
        chaos.act("Mara", "red+")
    phone = Evening(name="b").restore(spoilt(chaos.backup(), "entry", 7))
    if edits_wiped:
        phone.table["edits"] = {}
    before = phone.everything()
    assert "which stays" in step(phone, older)["text"]
    assert by_default(phone, older)[0].everything() == before


@pytest.mark.parametrize("junk", ["junk", {"name": 5}])
@pytest.mark.parametrize("played_on", [False, True])
def test_the_intact_file_brings_back_what_the_damaged_one_could_not(played, junk, played_on):
    intact = played.backup()
    phone = Evening(name="b").restore(spoilt(spoilt(intact, "character", 1, junk), "entry", 1))
    if played_on:
        phone.call("delete_character", who=phone.id("Tomas"))
    by_default(phone, intact)
    assert phone.characters[played.id("Mara")] == played.characters[played.id("Mara")]
    assert (len(phone.characters), phone.entries[2]) == (3 - played_on, played.entries[2])
    assert not any(each["only"] for each in phone.plan_restore(intact, phone)["steps"])


@pytest.mark.parametrize("diverged", [False, True])
def test_a_character_comes_back_to_a_copy_too(played, diverged):
    phone = Evening(name="b").restore(played.backup())
    if diverged:
        phone.act("Ilya", "red+")
    played.act("Mara", "red+")
    damaged = spoilt(played.backup(), "character", 1)
    copy = Evening(name="c").restore(damaged, phone.plan_restore(damaged, phone)["steps"][1])
    assert len(copy.characters) == 2
    by_default(phone, played.backup(), copy)
    assert (copy.characters, phone.sheet("Mara")["red"]) == (played.characters, 2)


def test_an_older_backup_mends_a_sheet_that_was_damaged_in_storage(played):
    older, who = played.backup(), played.id("Mara")
    played.act("Ilya", "red+")
    played.characters[who] = "junk"
    by_default(played, older)
    assert (played.id("Mara"), played.sheet("Ilya")["red"]) == (who, 1)


def test_an_entry_that_is_there_twice_does_not_stand_in_for_a_missing_one(played):
    backup = spoilt(played.backup(), "entry", 1, played.entries[1])
    assert "incomplete" in played.plan_restore(backup)["steps"][0]["text"]
