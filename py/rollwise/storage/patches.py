"""JSON merge patches (RFC 7386): a log entry keeps only the fields that it changed."""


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


def without_nones(value: object) -> object:
    """A patch cannot tell a field that holds None from one that is not there."""
    if not isinstance(value, dict):
        return value
    return {key: without_nones(each) for key, each in value.items() if each is not None}
