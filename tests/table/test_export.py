import csv
import io

import pytest


def rows(table):
    return list(csv.DictReader(io.StringIO(table.export("csv").removeprefix("\ufeff"))))


def test_a_result_is_one_readable_line(chaos):
    chaos.roll(chaos.check("Ilya", "perception", difficulty="14"), 9)
    assert chaos.next_steps()["line"] == (
        "Perception against 14: Ilya entered 9: Success by 5 "
        "(19 against 14: 9 + Perception 10). 3 bonuses: 3 more details"
    )


def test_csv_has_a_row_for_each_roller_and_marks_what_was_undone(chaos):
    chaos.call("roll_for_party", form={}, ids=chaos.ids("Mara", "Tomas"), faces=["1", None])
    chaos.undo()
    told = {row["Who"]: (row["Source"], row["Status"], row["Time"]) for row in rows(chaos)[1:]}
    assert told == {
        "Mara": ("entered", "undone", "2027-01-02 19:30:00+01:00"),
        "Tomas": ("rolled", "undone", "2027-01-02 19:30:00+01:00"),
    }


@pytest.mark.parametrize("name", ["=SUM(A1)", "+1", "-1", "@x", "＝1+1"])
def test_no_cell_is_a_formula(chaos, name):
    chaos.edit("Mara", lambda form: form.update(name=name))
    number = chaos.roll(chaos.check(name, "speed"))["number"]
    chaos.call("annotate", number=number, opened={}, form={"note": f"\t{name}"})
    *_, edit, roll = rows(chaos)
    assert (roll["Who"], roll["Note"], edit["Details"][:2]) == (
        f"'{name}",
        f"'\t'{name}",
        f"'{name[0]}",
    )


def test_text_gives_the_sum_dropped_dice_notes_and_damage(chaos):
    number = chaos.roll({"notation": "2d20kh1+2"}, 4, 17, game="dice")["number"]
    chaos.call("annotate", number=number, opened={}, form={"note": "a\nb"})
    chaos.entries[1] = "junk"
    roll = "Anyone entered [4 dropped] 17: Total 19 (17 + 2)"
    assert chaos.export("text").splitlines() == [
        "The log of Night shift",
        "",
        "1. Entry 1 of the log is missing or damaged.",
        f"2. 2027-01-02 19:30:00+01:00  Scene 1  2d20kh1+2: {roll}",
        "    Note: a",
        "    Note: b",
    ]


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("note", ["a;=1+1;", "a; @x", 'a;"=1+1', "a\t-1", "a\n=1+1", "a;\uff1d1"])
def test_no_cell_is_a_formula_wherever_a_spreadsheet_splits(chaos, note, delimiter):
    chaos.call("annotate", number=1, opened={}, form={"note": note})
    table = csv.reader(io.StringIO(chaos.export("csv")), delimiter=delimiter)
    starts = {cell.lstrip(' "')[:1] for row in table for cell in row}
    assert not starts & set("=+-@\uff1d")


def test_every_row_says_who_and_at_which_table(chaos):
    chaos.act("Mara", "red+")
    chaos.call("delete_character", who=chaos.id("Mara"))
    chaos.call("new_scene")
    assert [row["Who"] for row in rows(chaos)] == ["Ilya, Mara, Tomas", "Mara", "Mara", "The table"]
    assert {row["Table"] for row in rows(chaos)} == {"Night shift"}
