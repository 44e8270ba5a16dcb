"""Shapers, by Long Shadow Games: d100, roll under."""

from rollwise.shapers.opposed import Odds, Opposed, Outcome
from rollwise.shapers.task import Result, Task
from rollwise.shapers.team import Member, Team

__all__ = ["Member", "Odds", "Opposed", "Outcome", "Result", "Task", "Team"]
