import pytest

from rollwise import RollwiseError
from rollwise.shapers import Member, Team

HARD = 30
A = Member("A", attribute=9, aptitude=2)
B = Member("B", attribute=4, aptitude=5)
C = Member("C", attribute=6, aptitude=0)
D = Member("D", attribute=7, aptitude=5)


def test_the_highest_aptitude_rolls_and_anyone_helps_with_an_innate_one():
    team = Team((A, B, C))
    assert (team.roller, team.skilled, team.unskilled, team.barred) == (B, [A], [C], [])
    assert team.task(HARD).target == 54


def test_only_those_with_points_help_with_a_learned_aptitude():
    team = Team((A, B, C), learned=True)
    assert (team.roller, team.skilled, team.unskilled, team.barred) == (B, [A], [], [C])
    assert team.task(HARD).target == 49


def test_on_a_tie_the_higher_attribute_is_offered_first():
    team = Team((A, B, D))
    assert (team.candidates, team.roller) == ([D, B], D)
    assert team.task(HARD).target == 62


def test_the_players_choose_only_among_those_tied():
    assert Team((A, B, D), chosen=B).task(HARD).target == 59
    assert Team((A, B, D), chosen=A).roller == D


def test_helpers_stack_with_no_cap_even_when_they_are_alike():
    assert Team((B,) * 11 + (C,) * 10).task(HARD).target == 30 + 4 + 5 + 100 + 50


def test_an_untrained_team_needs_the_gms_leave_and_gets_no_help():
    team = Team((C, Member("E", attribute=3, aptitude=0)), learned=True)
    with pytest.raises(RollwiseError, match="Learned"):
        team.task(50)
    assert team.task(50, unskilled_modifier=-20).target == 36


def test_a_team_needs_a_member():
    with pytest.raises(RollwiseError, match="at least one"):
        Team(())
