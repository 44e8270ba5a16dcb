"""Rolls that are made only once, however many phones try: a call's answer, or a correction."""

from rollwise.storage.schema import Entry
from rollwise.storage.timestamps import GM, is_timestamp, phone_of
from rollwise.table.transaction import Transaction


def call_id(stamp: str) -> str:
    """Of the call that the commit with this stamp makes."""
    return f"call {stamp}"


def answers_to(tx: Transaction, question: str) -> list[Entry]:
    """With the one that counts first: the GM's, or else the earliest."""
    is_just_asked = question == call_id(tx.table.stamp)
    numbers = dict.fromkeys(() if is_just_asked else tx.entries_from("answers", question))
    numbers |= dict.fromkeys(int(number) for kind, number in tx.written if kind == "entry")
    entries = (tx.readable_entry(number) for number in numbers)
    found = [entry for entry in entries if entry and question in entry.answers]
    return sorted(found, key=precedence)


def precedence(entry: Entry) -> tuple[bool, str]:
    return phone_of(entry.id) != GM, entry.id


def rivals_of(tx: Transaction, entry: Entry) -> list[Entry]:
    """The other entries that answer the same thing for any of the same characters."""
    who = {throw.who for throw in entry.throws}
    tx.need((), [["answers", question] for question in entry.answers])
    return [
        other
        for question in entry.answers
        for other in answers_to(tx, question)
        if other.id not in (entry.id, *entry.answers)
        and entry.id not in other.answers
        and any(throw.who in who for throw in other.throws)
    ]


def counts(tx: Transaction, entry: Entry) -> bool:
    """Only the GM answers for someone else, though a correction repeats the others' throws."""
    phone, lines = phone_of(entry.id), tx.roster.among(throw.who for throw in entry.throws)
    played = {"", *(each.id for each in lines if each.player == phone)}
    own = [throw.who in played for throw in entry.throws]
    is_correction = any(map(is_timestamp, entry.answers))
    return entry.stands and (phone == GM or (any(own) if is_correction else all(own)))
