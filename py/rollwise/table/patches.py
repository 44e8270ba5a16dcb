"""JSON merge patches (RFC 7386): a log entry keeps only the fields that it changed."""

from rollwise.errors import RollwiseError


def difference(source: object, target: object) -> object:
    """The patch that turns `source` into `target`."""
    if not (isinstance(source, dict) and isinstance(target, dict)):
        return target
    return {
        key: difference(source.get(key), target.get(key))
        for key in source | target
        if source.get(key) != target.get(key)
    }


def patched(source: object, patch: object) -> object:
    if not (isinstance(source, dict) and isinstance(patch, dict)):
        return patch
    merged = source | {key: patched(source.get(key), value) for key, value in patch.items()}
    return {key: value for key, value in merged.items() if value is not None}


def merged(opened: object, mine: object, theirs: object, path: str = "") -> object:
    """My edits to a form, laid over what another tab has saved since I opened it."""
    if theirs in (opened, mine):
        return mine
    if mine == opened:
        return theirs
    match opened, mine, theirs:
        case dict(was), dict(ours), dict(now):
            return {
                key: merged(was.get(key), ours.get(key), now.get(key), f"{path}{key}.")
                for key in ours | now
            }
        case list(was), list(ours), list(now) if len(was) == len(ours) == len(now):
            rows = enumerate(zip(was, ours, now, strict=True))
            return [merged(*row, f"{path}{place}.") for place, row in rows]
    raise EditConflictError(path.removesuffix("."), theirs)


class EditConflictError(RollwiseError):
    def __init__(self, field: str, theirs: object) -> None:
        now = f" It now reads “{theirs[:200]}”." if isinstance(theirs, str) else ""
        super().__init__(f"This was changed in another tab.{now} Save again to keep yours.", field)
        self.theirs = theirs
