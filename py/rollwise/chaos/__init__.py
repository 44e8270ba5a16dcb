"""The Chaos Fantasy System, by Charles Roy and Michael Vendittelli: d10 + stat, roll high."""

from rollwise.chaos.check import Check, Result
from rollwise.chaos.resist import Resist, ResistResult
from rollwise.chaos.rules import Rules

__all__ = ["Check", "Resist", "ResistResult", "Result", "Rules"]
