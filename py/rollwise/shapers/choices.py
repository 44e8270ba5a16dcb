"""How long each choice on a Shapers form lasts."""

from collections.abc import Sequence
from dataclasses import replace

from rollwise.game import TableView
from rollwise.shapers.form import CheckForm, SideForm
from rollwise.shapers.picks import Cast, aptitude_of, is_learned, tied
from rollwise.shapers.sheet import Sheet

_CIRCUMSTANCES = ("difficulty", "modifier", "modifiers", "leave", "unskilled_modifier")
_SUBJECT = ("who", "attribute_name", "aptitude_name")
_SECOND = tuple(f"second.{name}" for name in _CIRCUMSTANCES)
_BOTH = (*(f"first.{name}" for name in _CIRCUMSTANCES), *_SECOND)
ENDS_WITH = {
    **dict.fromkeys(("first.attribute_name", "first.aptitude_name", "opposed"), _BOTH),
    **dict.fromkeys(("second.attribute_name", "second.aptitude_name", "second.who"), _SECOND),
}


def revise(before: CheckForm, after: CheckForm) -> CheckForm:
    first, second = _revised(before.first, after.first), _revised(before.second, after.second)
    if before.opposed and not after.opposed:
        first = replace(first, spend="") if first.spend == "defence" else first
        second = SideForm(second.who, second.attribute_name, second.aptitude_name)
    return replace(after, first=first, second=second, swapped=after.swapped and after.opposed)


def _revised(before: SideForm, after: SideForm) -> SideForm:
    if before.recovery and any(getattr(after, name) != getattr(before, name) for name in _SUBJECT):
        # The rules filled that roll in, so none of it serves for the next.
        is_same = after.who == before.who
        return SideForm(after.who, after.attribute_name) if is_same else SideForm(after.who)
    if after.who != before.who:
        # The Aptitude stays, as a whole party is often asked for the same one. What was said of
        # it was said of the last character, unless the GM said it to all.
        after = replace(_alone(after), naming=False, attribute_ids={}, aptitude_ids={})
        after = after if after.called else replace(after, learned=False, leave=False)
    if after.attribute_name != before.attribute_name:
        after = replace(after, attribute_ids={})
    if (after.aptitude_name, after.naming) != (before.aptitude_name, before.naming):
        after = replace(after, aptitude_ids={}, called=False, roller="")
        if not (before.naming and after.naming):
            after = replace(after, learned=False, leave=False)
    return after


def _alone(side: SideForm) -> SideForm:
    return replace(side, spend="", helpers=(), roller="", skilled_helpers="", unskilled_helpers="")


def after_a_roll(form: CheckForm) -> CheckForm:
    return replace(form, first=_alone(form.first), second=_alone(form.second))


def refresh(form: CheckForm, table: TableView[Sheet], party: Sequence[str]) -> CheckForm:
    second = _refreshed(form.second, table, ()) if form.opposed else form.second
    return replace(form, first=_refreshed(form.first, table, party), second=second)


def _refreshed(side: SideForm, table: TableView[Sheet], party: Sequence[str]) -> SideForm:
    side = replace(side, helpers=tuple(who for who in side.helpers if who in table.party))
    return tied(side, _cast(side, table, party))


def _cast(side: SideForm, table: TableView[Sheet], party: Sequence[str] = ()) -> Cast:
    return table.present([side.who, *side.helpers] if side.who else party)


def pin(form: CheckForm, table: TableView[Sheet]) -> CheckForm:
    second = _pinned(form.second, table) if form.opposed else SideForm()
    return CheckForm(_pinned(form.first, table), second, form.opposed, form.swapped)


def _pinned(side: SideForm, table: TableView[Sheet]) -> SideForm:
    cast = _cast(side, table)
    side = tied(replace(side, spend="", naming=False, recovery=""), cast)
    if cast and not any(aptitude_of(each, side) for each in cast):
        # Someone else's sheet has the say, and the pin must not hang on that.
        return replace(side, learned=is_learned(side, cast, table), called=True)
    return side
