import csv
import io

import pytest


def exported(table, style):
    return table.call("export", entries=list(table.entries.values()), style=style, first=True)


def rows(table):
    return list(csv.DictReader(io.StringIO(exported(table, "csv").removeprefix("\ufeff"))))


def test_a_result_is_one_readable_line(chaos):
    chaos.roll(chaos.check("Ilya", "perception", difficulty="14"), 9)
    assert chaos.next_steps()["line"] == (
        "Perception against 14: Ilya entered 9: Success by 5 "
        "(9 + Perception 10 = 19, against 14). 3 bonuses: 3 more details"
    )


def test_csv_has_a_row_for_each_roller_and_marks_what_was_undone(chaos):
    chaos.call("roll_for_party", form={}, ids=chaos.ids("Mara", "Tomas"), faces=["1", None])
    chaos.undo()
    told = {row["Who"]: (row["Source"], row["Status"], row["Time"]) for row in rows(chaos)[1:]}
    assert told == {
        "Mara": ("entered", "undone", "2027-01-02 19:30:00"),
        "Tomas": ("rolled", "undone", "2027-01-02 19:30:00"),
    }


@pytest.mark.parametrize("name", ["=SUM(A1)", "+1", "-1", "@x", "＝1+1"])
def test_no_cell_is_a_formula(chaos, name):
    chaos.edit("Mara", lambda form: form.update(name=name))
    number = chaos.roll(chaos.check(name, "speed"))["number"]
    chaos.call("annotate", number=number, opened={}, form={"note": f"\t{name}"})
    *_, edit, roll = rows(chaos)
    assert (roll["Who"], roll["Note"], edit["Details"][:2]) == (
        f"'{name}",
        f"'\t{name}",
        f"'{name[0]}",
    )


def test_text_gives_the_sum_dropped_dice_notes_and_damage(chaos):
    number = chaos.roll({"notation": "2d20kh1+2"}, 4, 17, game="dice")["number"]
    chaos.call("annotate", number=number, opened={}, form={"note": "a\nb"})
    chaos.entries[1] = "junk"
    assert exported(chaos, "text").splitlines() == [
        "A damaged entry",
        "2027-01-02 19:30:00  Scene 1  2d20kh1+2: Anyone entered [4 dropped] 17: Total 19 (17 + 2)",
        "    Note: a",
        "    Note: b",
    ]
