"""Checks and exact odds for Shapers and the Chaos Fantasy System."""

from rollwise import chaos, shapers, tray
from rollwise.errors import RollwiseError
from rollwise.parts import Part

__all__ = ["Part", "RollwiseError", "chaos", "shapers", "tray"]
__version__ = "0.1.0"
