"""Counts that have a maximum, such as Energy and Ki."""


def under_new_maximum(left: int, was: int, now: int) -> int:
    """A full pool stays full, and one that was within its maximum stays within it."""
    if left > was:
        return max(left, now)
    return now if left == was else min(left, now)
