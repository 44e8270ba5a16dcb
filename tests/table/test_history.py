"""Whatever is played, undo leads back to the start, redo forward again, and a backup is whole."""

from contextlib import suppress

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from rollwise import RollwiseError
from tests.table.evening import Evening

picks = st.integers(0, 99)
faces = st.sampled_from(["1", "3", "7", "10", None])


class Loaded(Evening):
    """The app's own dice fall the same way on every run."""

    def send(self, request):
        return super().send({**request, "lent": {**request["lent"], "rolled": [2, 9, 4] * 20}})


class Campaign(RuleBasedStateMachine):
    @initialize(game=st.sampled_from(["shapers", "chaos"]))
    def begin(self, game):
        self.game, self.table = game, Loaded(game)
        self.states = {0: self.state()}

    def state(self):
        table, characters, _ = self.table.everything()
        return [table[key] for key in ("name", "rules", "scene")], characters

    def attempt(self, call, **arguments):
        with suppress(RollwiseError):
            self.table.call(call, **arguments)

    def who(self, pick):
        party = sorted(self.table.characters) or [""]
        return party[pick % len(party)]

    def entry(self, pick):
        return max(self.table.table["entries"] - pick % 3, 1)

    def form(self, who, pick):
        if self.game == "shapers":
            first = {"who": who, "difficulty": "0", "spend": ["", "boost"][pick % 2]}
            second = {"who": self.who(pick + 1), "spend": "defence"}
            return {"first": first, "second": second, "opposed": pick % 3 == 0}
        resist = {"name": "knockout", "failed_by": "1", "scores": {"knockout": "30"}}
        stat = ["stamina", "fortitude", "speed"][pick % 3]
        asked = {"check": {"stat": stat}, "resist": resist, "resisting": pick % 5 == 0}
        return {"who": who, "ki": str(pick % 2), **asked}

    @rule(who=picks, pick=picks, face=faces)
    def roll(self, who, pick, face):
        form = self.form(self.who(who), pick)
        self.attempt("roll", game=self.game, form=form, faces=[face] * (1 + form.get("opposed", 0)))

    @rule(pick=picks, secret=st.booleans())
    def roll_for_party(self, pick, secret):
        self.attempt(
            "roll_for_party", form=self.form("", pick), ids=self.table.ids(), secret=secret
        )

    @rule(pick=picks, by=st.sampled_from(["-9", "2", "40"]))
    def amend(self, pick, by):
        self.attempt("amend", number=self.entry(pick), by=by)

    @rule(pick=picks, face=faces)
    def reroll(self, pick, face):
        self.attempt("reroll", number=self.entry(pick), place=0, faces=[face])

    @rule(pick=picks)
    def reveal(self, pick):
        self.attempt("reveal", number=self.entry(pick))

    @rule(
        who=picks,
        action=st.sampled_from(["energy+", "energy-", "rest", "red+", "refill", "drop fortitude"]),
    )
    def act(self, who, action):
        self.attempt("act", ids=[self.who(who)], action=action)

    @rule(who=picks, call=st.sampled_from(["duplicate_character", "delete_character"]))
    def change_the_party(self, who, call):
        self.attempt(call, who=self.who(who))

    @rule(who=picks, text=st.text(max_size=5))
    def edit(self, who, text):
        with suppress(RollwiseError):
            opened = self.table.call("character_form", who=self.who(who))
            form = {**opened, "name": text, "notes": text}
            self.table.call("edit_character", who=self.who(who), opened=opened, form=form)

    @rule()
    def receive(self):
        other = Evening(self.game, name="b")
        self.attempt(
            "receive", code=other.call("share_characters", ids=other.ids(), address="")["code"]
        )

    @rule(step=st.sampled_from("012"))
    def change_the_table(self, step):
        self.attempt("new_scene")
        self.states[self.table.table["latest"]] = self.state()
        self.table.set_rules(repeat_step=step)

    @rule(pick=picks, note=st.text(max_size=5))
    def annotate(self, pick, note):
        self.attempt("annotate", number=self.entry(pick), opened={}, form={"note": note})

    @precondition(lambda self: self.table.table["latest"])
    @rule()
    def undo(self):
        self.table.undo()

    @precondition(lambda self: self.table.table["redo"])
    @rule()
    def redo(self):
        self.table.redo()

    @invariant()
    def each_step_always_looks_the_same(self):
        assert self.states.setdefault(self.table.table["latest"], self.state()) == self.state()

    def teardown(self):
        if not hasattr(self, "table"):
            return
        table, characters, entries = self.table.everything()
        restored = Evening(name="c").restore(self.table.backup())
        assert restored.everything() == [{**table, "writer": ""}, characters, entries]

        steps = 0
        while restored.table["latest"]:
            restored.undo()
            steps += 1
        self.table = restored
        assert self.state() == self.states[0]
        for _ in range(steps):
            restored.redo()
        assert restored.everything()[1:] == [characters, entries]


Campaign.TestCase.settings = settings(stateful_step_count=25)
TestCampaign = Campaign.TestCase
