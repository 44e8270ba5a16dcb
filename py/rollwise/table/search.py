"""Finding the entries that the log lists."""

import unicodedata

from rollwise.table.export import one_line
from rollwise.table.transaction import Transaction
from rollwise.table.visibility import EntryView, entry_views

SEARCHED = (
    *("title", "lines", "gm_lines", "own_lines", "names", "headline", "note", "comments"),
    *("scene_name", "name", "text", "detail", "meaning", "working", "shown"),
    *("secret", "undone"),
)
"""The fields, at any depth, whose words the page indexes. That only narrows the search down.

One that is a flag counts as its own name.
"""
MOST_WORDS = 10


def plain(text: str) -> str:
    """Without case or accents, as web/storage/log-index.js has it."""
    letters = unicodedata.normalize("NFKD", text.replace("’", "'").replace("−", "-"))
    return "".join(each for each in letters if unicodedata.category(each)[0] != "M").lower()


def listed_entries(tx: Transaction, who: str, sought: str, count: int) -> list[EntryView]:
    """The newest that have every word, less the steps that are kept only for Undo."""
    words, asked = plain(sought).split()[:MOST_WORDS], count
    while True:
        numbers = tx.entries_from("search", who, words, asked) if words else tx.newest(who, asked)
        views = (each for each in entry_views(tx, numbers) if not each.quiet)
        found = [each for each in views if _has(each, words)]
        if len(found) >= count or len(numbers) < asked:
            return found[:count]
        asked *= 2


def _has(entry: EntryView, words: list[str]) -> bool:
    """Going by what may be seen, so that a search never gives a secret roll away."""
    if not words:
        return True
    notes = (*entry.comments.values(), entry.note or "")
    text = plain(" ".join([one_line(entry), entry.scene_name, *entry.names, *notes]))
    return all(word in text for word in words)
