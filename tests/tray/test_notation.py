import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rollwise import RollwiseError, tray
from rollwise.tray.source import UnclearError


@pytest.mark.parametrize(
    ("typed", "tidy"),
    [
        ("d20", "d20"),
        ("1d20", "d20"),
        ("4D6KH3+2", "4d6kh3+2"),
        ("2d20Kl1", "2d20kl1"),
        ("4d6 kh3", "4d6kh3"),
        ("2d6kl2", "2d6"),
        ("D%", "d%"),
        ("  2d6  +  d4 - 1 ", "2d6+d4-1"),
        ("+2d6+0", "2d6"),
        ("-d4+10", "-d4+10"),
        ("10-d4", "10-d4"),
        ("002d006+007", "2d6+7"),
        ("2d6−1–1—1➖1", "2d6-1-1-1-1"),
        ("٢d٦+३", "2d6+3"),
        ("４ｄ６ｋｈ３＋２", "4d6kh3+2"),
        ("\u200e2d6\u00a0+\t1\n", "2d6+1"),
        ("200d1000+9999", "200d1000+9999"),
        ("2d20kh", "2d20kh1"),
        ("2d20kl", "2d20kl1"),
        ("4d6k3", "4d6kh3"),
        ("4d6dl1", "4d6kh3"),
        ("4d6 dl", "4d6kh3"),
        ("4d6d1", "4d6kh3"),
        ("4d6dh", "4d6kl3"),
        ("1d6 + -1", "d6-1"),
        ("d20--6", "d20+6"),
        ("( d6 + 2 ) * 3", "(d6+2)*3"),
        ("((d6))", "d6"),
        ("d8×2", "d8*2"),
        ("2d6x10", "2d6*10"),
        ("2d6 X 10", "2d6*10"),
        ("2d20khx2", "2d20kh1*2"),
        ("3d6 ÷ 2", "3d6/2"),
        ("d6*-1", "d6*(-1)"),
        ("（ｄ６＋２）＊３", "(d6+2)*3"),
        ("2W6+w%", "2d6+d%"),
        ("D66", "d66"),
        ("3d6!!", "3d6!"),
        ("2d6!!KH", "2d6!!kh1"),
        ("2d6 ro=1", "2d6ro1"),
        ("d10rr≤2", "d10rr<=2"),
        ("4d6ro1d1", "4d6ro1kh3"),
        ("5d10 cs >= 7", "5d10cs>=7"),
        ("5d10!cs=>8", "5d10!cs>=8"),
        ("d8+1 sword", "d8+1 [sword]"),
        ("d8 two-handed knife ", "d8 [two-handed knife]"),
        ("d6 rock", "d6 [rock]"),
        ("d6 dagger", "d6 [dagger]"),
        ("d20 adventure", "d20 [adventure]"),
        ("d6 xp", "d6 [xp]"),
        ("d6 kämpfen für Zoë's König", "d6 [kämpfen für Zoë's König]"),
        ("d6 épée 🔥", "d6 [épée 🔥]"),
        ("2d6 fire + d4 cold", "2d6 [fire]+d4 [cold]"),
        ("2d6[fire]+3", "2d6 [fire]+3"),
        ("d20#bribe  +5 [sic]", "d20 # bribe +5 [sic]"),
        ("d20 [\u202e<b>]", "d20 [<b>]"),
    ],
)
def test_notation_is_read_as_people_type_it(typed, tidy):
    assert str(tray.parse(typed)) == tidy
    assert tray.parse(typed) == tray.parse(tidy)


@pytest.mark.parametrize(
    ("typed", "opening"),
    [
        ("", "Enter at least one die"),
        ("  ", "Enter at least one die"),
        ("3+4", "Enter at least one die"),
        ("1 2d6", "“2d6” at character 3 has no sign."),
        ("2d6 1", "“1” at character 5 has no sign."),
        ("d8+2 d6", "“d6” at character 6 has no sign."),
        ("2d6 d8", "“d8” at character 5 has no sign."),
        ("8d6 d4", "“d4” at character 5 has no sign."),
        ("2(d6+1)", "“(d6” at character 2 has no sign."),
        ("2d6d8", "“d8” at character 4 would drop every die."),
        ("2d6 +", "“+” at character 5 has no dice or number after it."),
        ("2d6*", "“*” at character 4 has no dice or number after it."),
        ("d6/0", "“/0” at character 3 divides by zero."),
        ("d6/(d4-2)", "“/(d4-2)” at character 3 could divide by zero."),
        ("d1!", "“!” at character 3 would never end."),
        ("d6rr<=6", "“rr<=6” at character 3 would never end."),
        ("d100rr<=99", "“rr<=99” at character 5 would take too long."),
        ("200d20rr<=19", "“200d20rr<=19” at character 1 would take too long."),
        ("d6ro7", "“ro7” at character 3 matches no face."),
        ("d6ro", "“ro” at character 3 needs the faces"),
        ("d6!>5", "“!>5” at character 3 is not a way"),
        ("d6!p", "“!p” at character 3 is not a way"),
        ("d66!", "“!” at character 4 cannot be used on a d66."),
        ("4d6kh3ro1", "“ro1” at character 7 cannot follow"),
        ("(d6+2", "“(” at character 1 is never closed."),
        ("d6+2)", "“)” at character 5 closes nothing."),
        ("d6+()", "“(” at character 4 has nothing in it."),
        ("(" * 11 + "d6" + ")" * 11, "“(” at character 11 is too deep."),
        ("d6*9999*9999*9", "“d6*9999*9999*9”"),
        ("2d6 [fire", "“[” at character 5 is never closed."),
        ("2d6fire", "“fire” at character 4 is not notation"),
        ("d8 sword 2", "“2” at character 10 cannot be part of a label."),
        ("d20 vs 15", "“15” at character 8 cannot be part of a label."),
        ("d20 advantage", "“advantage” at character 5 may be meant to change the roll"),
        ("4d6 drop lowest", "“drop lowest” at character 5 may be meant"),
        ("2d6 d", "“d” at character 5 may be meant"),
        ("2d20 hk", "“hk” at character 6 may be meant"),
        ("2d20k l", "“l” at character 7 may be meant"),
        ("2d20 take higher", "“take higher” at character 6 may be meant"),
        ("3d6/2 round up", "“round up” at character 7 may be meant"),
        ("2d6 (fire)", "“(fire)” at character 5 cannot be part of a label."),
        ("d20kh+5", "“kh” at character 4 has only one die"),
        ("5d6cs>=7", "“cs>=7” at character 4 matches no face."),
        ("4d6k>3", "“>3” at character 5 cannot be compared here."),
        ("2d6r1r2", "“r1” at character 4 means different things to different rollers. Read as"),
        ("2d6 ½", "“½” at character 5 is not notation"),
        ("2d6+1.5", "“.5” at character 6 is not notation"),
        ("2d6+fire", "“fire” at character 5 is not notation"),
        ("d6²", "“²” at character 3 is not notation"),
        ("4kh3", "“kh3” at character 2 is not notation"),
        ("4d6kh3kl1", "“kl1” at character 7 cannot follow"),
        ("d6+0d6", "“0d6” at character 4 has no dice."),
        ("2d", "“d” at character 2 is not a die"),
        ("2d0", "“d0” at character 2 is not a die"),
        ("2d1001", "“d1001” at character 2 is not a die"),
        ("4d6kh0", "“kh0” at character 4 needs a number"),
        ("4d6kl5", "“kl5” at character 4 needs a number"),
        ("d6+10000", "“10000” at character 4 is too large."),
        ("201d6", "“201d6” at character 1 makes 201 dice."),
        ("150d6-51d4", "“51d4” at character 7 makes 201 dice."),
    ],
)
def test_a_refusal_points_at_the_place(typed, opening):
    with pytest.raises(RollwiseError) as refusal:
        tray.parse(typed)
    assert refusal.value.message.startswith(opening)
    assert refusal.value.field == "notation"


def test_the_longest_notation_is_200_characters():
    longest = "d%" + "+d%" * 66
    assert len(longest) == 200
    assert str(tray.parse(longest)) == longest
    with pytest.raises(RollwiseError, match=r"“\+1” at character 201 .* up to 200 characters"):
        tray.parse(longest + "+1")


def test_a_refusal_quotes_only_the_start_of_a_long_paste():
    with pytest.raises(RollwiseError) as refusal:
        tray.parse("9" * 1_000_000)
    assert len(refusal.value.message) < 120


@pytest.mark.parametrize(
    ("typed", "readings"),
    [
        ("2d6r1+3 axe", ["2d6ro1+3 axe", "2d6rr1+3 axe"]),
        ("d6ro<3", ["d6ro<=3", "d6ro<=2"]),
        ("d6r<3", ["d6ro<=3", "d6ro<=2", "d6rr<=3", "d6rr<=2"]),
        ("5d10>7", ["5d10cs>=7", "5d10cs>=8", "5d10 at least 7", "5d10 at least 8"]),
        ("5d10 >= 7", ["5d10cs>=7", "5d10 at least 7"]),
        ("d20+5<=15", ["d20+5 at most 15"]),
        ("5d10cs7", ["5d10cs=7", "5d10cs>=7"]),
        ("d6x+2", ["d6!+2", "d6*+2"]),
        ("d6x", ["d6!"]),
        ("d2rr<2", ["d2rr<=1"]),
        ("2 d6", ["2d6", "2+d6"]),
        ("d20=5", ["d20cs=5", "d20+5"]),
        ("1d20+5 adv", ["2d20kh+5"]),
        ("d20 Disadvantage - 1", ["2d20kl - 1"]),
        ("4d6!kh3", ["4d6!!kh3"]),
    ],
)
def test_where_rollers_disagree_each_reading_is_offered_and_can_be_rolled(typed, readings):
    with pytest.raises(UnclearError) as refusal:
        tray.parse(typed)
    offered = refusal.value.readings
    goals = (f" at {'most' if e.at_most else 'least'} {e.goal}" * bool(e.goal) for e in offered)
    assert [each.notation + goal for each, goal in zip(offered, goals, strict=True)] == readings
    assert all(tray.parse(e.notation) and e.notation in refusal.value.message for e in offered)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("4d6d1", "4 d6, dropping the lowest."),
        ("2d20kl+5", "(2 d20, keeping the lowest) plus 5."),
        ("d20--6 bribe", "One d20 plus 6 labelled “bribe”."),
        ("(d6+2)*3", "(one d6 plus 2) times 3."),
        ("3d6/2", "3 d6 divided by 2, rounded down."),
        ("d66", "One d66, two d6 as tens and units."),
        ("d6!", "One d6, adding a roll on each 6, up to 10 times."),
        ("d10rr<=2", "One d10, re-rolling 2 or under for as long as it comes."),
        ("5d10cs>=7", "5 d10, counting those that show 7 or more."),
    ],
)
def test_it_says_how_it_was_read(typed, words):
    assert tray.parse(typed).in_words == words


PIECES = [
    *("d6", "4d6", "d%", "d", "W", "d66", "kh", "kl", "k", "dl", "dh", "r", "ro", "rr", "cs", "!"),
    *("0", "1", "3", "1000", "٣", "+", "-", "−", "*", "x", "/", "(", ")", ">", "<=", "=", " "),
    *(" axe", "[", "]", "[a]", "#", "\u200d"),
]
RULES = ["", "", "kh", "dl", "!", "!!kl", "ro1", "rr>=5", "cs>=4", "!cs=6", "ro<=2k2"]
WELL_FORMED = st.recursive(
    st.builds("3d6{}".format, st.sampled_from(RULES)) | st.sampled_from(["0", "2", "d66", "d%"]),
    lambda inner: (
        st.builds("{}{}{}".format, inner, st.sampled_from(["+", "-", "--", "*", "/", "*-"]), inner)
        | st.builds(str.format, st.sampled_from(["({})", "-({})", "({}) [a]", "({}) axe"]), inner)
    ),
    max_leaves=6,
)


@settings(max_examples=600)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=8).map("".join) | WELL_FORMED)
def test_any_text_gives_a_refusal_or_a_pool_that_reads_back_as_the_same_roll(text):
    try:
        pool = tray.parse(text)
    except RollwiseError as error:
        field = error.field
    else:
        assert tray.parse(str(pool)) == pool
        assert pool.in_words
        assert pool.lowest <= pool.roll().total <= pool.highest
        return
    assert field == "notation"
