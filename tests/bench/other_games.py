"""The taps that run a game's own code, for the games besides Shapers. They read as evening.py."""


def _any_game(hand, *, who, stat, track, amended):
    yield "A check and its odds"
    hand.tap(stat, "Show the odds:", "Close")
    yield "Rolling, amending and undoing"
    hand.tap("Roll", "Details", "Change a modifier")
    hand.fill(amended, "1")
    hand.tap("Apply", "Undo")
    yield "Tracks, and editing a sheet"
    hand.tap(track, f"{who}: {track} down", "Edit")
    hand.fill(stat, "3")
    hand.tap("Save", "Close", "Party")
    yield "Group rolls, aiming and calls"
    hand.tap("GM", "Aim", "Use this difficulty", "Roll for", "Call", "Roll the rest", "Done")
    yield "Initiative and turns"
    hand.tap("Turns")
    hand.fill("Dice for initiative", "d10")
    hand.tap("Roll initiative", "Next turn", "End turns")
    yield "Opening the log"
    hand.tap("Log")


def chaos(hand):
    yield "A Resist with real dice"
    hand.tap("Resist…", "Knockout/Death", "My dice")
    hand.fill("What the dice showed", "91")
    hand.tap("Enter", "Stat check…")
    yield from _any_game(
        hand, who="Ilya", stat="Stamina", track="Hitpoints", amended="Add to the target"
    )


def lantern(hand):
    yield from _any_game(hand, who="Bram", stat="Wits", track="Oil", amended="Add to the roll")
