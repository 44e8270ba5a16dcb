"""Whatever is played, undo leads back, secrets keep, pins hold and backups are whole."""

import json
from collections import Counter

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from rollwise import RollwiseError
from tests.table.evening import Evening, without_cells

picks = st.integers(0, 99)
faces = st.sampled_from(["1", "3", "7", "10", None])
names = st.text(max_size=5)

COMMANDS = {
    *("roll", "roll_for_party", "amend", "reroll", "reveal", "act", "annotate", "undo", "redo"),
    *("duplicate_character", "delete_character", "edit_character", "receive", "new_scene"),
    *("edit_table", "pin", "roll_pin", "unpin", "plan_restore"),
}
carried_out = Counter()


class Loaded(Evening):
    """The app's own dice fall the same way on every run."""

    def send(self, request, attached):
        loaded = request["inputs"] | {"rolled": [2, 9, 4] * 20}
        reply = super().send(request | {"inputs": loaded}, attached)
        if reply.get("commit") or request["call"] == "plan_restore":
            carried_out[request["call"]] += 1
        return reply


class Campaign(RuleBasedStateMachine):
    @initialize(game=st.sampled_from(["shapers", "chaos"]), pick=picks)
    def begin(self, game, pick):
        self.game, self.table = game, Loaded(game)
        self.states = {0: self.state()}
        self.backups = [self.table.backup()]
        # So that there is something to roll again, correct and reveal from the first step on.
        self.pin(pick, 2 * pick)
        for secret in (True, False):
            self.roll(pick, 2, "10", secret)
            self.each_step_always_looks_the_same()
        if pick % 2:
            self.reroll(0, "10")

    def state(self):
        table = self.table.table
        return [table[key] for key in ("name", "rules", "scene", "anyone")], self.table.party

    def attempt(self, call, **arguments):
        before = self.table.everything()
        try:
            self.table.call(call, **arguments)
        except RollwiseError:
            assert self.table.everything() == before

    def who(self, pick):
        party = [*sorted(self.table.characters), ""]
        return party[pick % len(party)]

    def entry(self, pick, having="throws"):
        numbers = [number for number, entry in self.table.entries.items() if entry.get(having)]
        return (numbers[::-1][:3] or [1])[pick % 3 % max(len(numbers), 1)]

    def a_pin(self, pick):
        pins = sorted(self.table.table["pins"]) or [""]
        return pins[pick % len(pins)]

    def form(self, who, pick):
        if self.game == "shapers":
            first = {"who": who, "difficulty": "-9", "spend": ["", "boost"][pick % 2]}
            first |= {"aptitude_name": "Bravery", "helpers": [self.who(pick)] * (pick % 4 == 0)}
            second = {"who": self.who(pick + 1), "spend": "defence"}
            return {"first": first, "second": second, "opposed": pick % 3 == 0}
        resist = {"name": "knockout", "failed_by": "1", "scores": {"knockout": "30"}}
        stat = ["stamina", "fortitude", "speed"][pick % 3]
        asked = {"check": {"stat": stat}, "resist": resist, "resisting": pick % 5 == 0}
        return {"who": who, "ki": str(pick % 2), **asked}

    @rule(who=picks, pick=picks, face=faces, secret=st.booleans())
    def roll(self, who, pick, face, secret):
        form = self.form(self.who(who), pick)
        dice = [face] * (1 + form.get("opposed", 0))
        self.attempt("roll", game=self.game, form=form, faces=dice, secret=secret)

    @rule(pick=picks, secret=st.booleans())
    def roll_for_party(self, pick, secret):
        form = self.form("", pick)
        self.attempt("roll_for_party", form=form, ids=self.table.ids(), secret=secret)

    @rule(pick=picks, by=st.sampled_from(["-9", "2", "40"]))
    def amend(self, pick, by):
        self.attempt("amend", number=self.entry(pick), by=by)

    @rule(pick=picks, face=faces)
    def reroll(self, pick, face):
        self.attempt("reroll", number=self.entry(pick), place=0, faces=[face])

    @rule(pick=picks)
    def reveal(self, pick):
        self.attempt("reveal", number=self.entry(pick, "secret"))

    @rule(
        who=picks,
        action=st.sampled_from(["energy+", "energy-", "rest", "red+", "refill", "drop fortitude"]),
    )
    def act(self, who, action):
        self.attempt("act", ids=[self.who(who)], action=action)

    @rule(who=picks, call=st.sampled_from(["duplicate_character", "delete_character"]))
    def change_the_party(self, who, call):
        self.attempt(call, who=self.who(who))

    @rule(who=picks, pick=picks)
    def pin(self, who, pick):
        self.attempt("pin", game=self.game, form=self.form(self.who(who), pick))

    @rule(pick=picks, call=st.sampled_from(["roll_pin", "unpin"]))
    def use_a_pin(self, pick, call):
        self.attempt(call, pin=self.a_pin(pick))

    @precondition(lambda self: self.table.characters)
    @rule(who=picks, name=names, row=st.text("xyz", min_size=1))
    def rename(self, who, name, row):
        def chances():
            notes = [pin["note"] for pin in self.table.pins()]
            return [note.rpartition("·")[2] if note.endswith("%") else None for note in notes]

        who, before = self.who(who % len(self.table.characters)), chances()
        draft = self.table.call("sheet_draft", who=who)
        draft["form"] |= {"name": name, "notes": name}
        for rows in ("attributes", "aptitudes"):
            for each in draft["form"]["sheet"].get(rows, ())[:1]:
                each["name"] = row
        self.attempt("edit_character", who=who, **draft)
        assert all(was in (None, now) for was, now in zip(before, chances(), strict=True))

    @rule()
    def receive(self):
        other = Evening(self.game, name="b")
        code = other.call("share_characters", ids=other.ids())["code"]
        self.attempt("receive", code=code)

    @rule(step=st.sampled_from("012"))
    def change_the_table(self, step):
        self.attempt("new_scene")
        self.each_step_always_looks_the_same()
        self.table.set_rules(repeat_step=step)

    @rule(pick=picks, note=names)
    def annotate(self, pick, note):
        self.attempt("annotate", number=self.entry(pick), opened={}, form={"note": note})

    @rule(pick=picks, lose=st.booleans())
    def restore(self, pick, lose):
        """No earlier backup changes anything unasked, and a sound one brings a lost sheet back."""
        table, before = self.table, self.table.everything()[1:]
        self.backups.append(sound := table.backup())
        if lose and table.characters:
            records = json.loads(sound)
            records[2]["character"] = "junk"
            table.restore(json.dumps(records))
        for backup in (sound, self.backups[pick % len(self.backups)]):
            for step in table.plan_restore(backup, table)["steps"]:
                if step["table"] and not step["choice"]:
                    table.restore(backup, step)
        assert table.everything()[1:] == before

    @precondition(lambda self: self.table.table["latest"])
    @rule(steps=st.integers(1, 3))
    def undo(self, steps):
        for _ in range(steps):
            if self.table.table["latest"]:
                self.table.undo()

    @precondition(lambda self: self.table.table["redo"] or self.table.table["latest"])
    @rule()
    def redo(self):
        if not self.table.table["redo"]:
            self.table.undo()
        self.table.redo()

    @invariant()
    def each_step_always_looks_the_same(self):
        assert self.states.setdefault(self.table.table["latest"], self.state()) == self.state()

    @invariant()
    def secret_dice_show_only_while_their_reveal_stands(self):
        entries, covered = self.table.entries, {}
        for told in self.table.told():
            entry = entries[told["number"]]
            corrects = [
                each["id"] for each in entry.get("changes", ()) if each["record"] == "entry"
            ]
            inherits = bool(corrects) and not entry.get("reveals") and covered[int(corrects[0])]
            covered[told["number"]] = entry.get("secret") or inherits
            if covered[told["number"]]:
                assert (told["throws"], told["headline"]) == ([], "")
                assert told["names"] == sorted(told["names"])
            elif not entry.get("undone"):
                assert len(told["throws"]) == len(entry.get("throws", ()))

    def teardown(self):
        if not hasattr(self, "table"):
            return
        table, characters, scenes, entries = self.table.everything()
        restored = Evening(name="c").restore(self.table.backup())
        assert restored.everything() == [{**table, "writer": ""}, characters, scenes, entries]

        steps = 0
        while restored.table["latest"]:
            restored.undo()
            steps += 1
        self.table = restored
        assert self.state() == self.states[0]
        for _ in range(steps):
            restored.redo()
        assert restored.party == {who: without_cells(each) for who, each in characters.items()}
        assert list(map(without_cells, restored.entries.values())) == list(
            map(without_cells, entries)
        )


def test_any_campaign():
    carried_out.clear()
    run_state_machine_as_test(Campaign, settings=settings(stateful_step_count=25))
    assert COMMANDS - carried_out.keys() == set(), "These were always refused."
