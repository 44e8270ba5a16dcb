"""Free dice, such as `4d6kh3+2`, for the rolls that sit around checks."""

from rollwise.tray.odds import Odds
from rollwise.tray.pool import Pool, Result, parse

__all__ = ["Odds", "Pool", "Result", "parse"]
