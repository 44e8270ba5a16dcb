"""Every feature of one phone, as taps. A `hand` makes them, and each `yield` names the next few."""


def checks(hand):
    yield "Finding a character"
    hand.tap("Find…")
    hand.fill("Find by name", "scamp")
    hand.tap("Scamp")
    yield "A check and its odds"
    hand.tap("Mental Agility", "Bravery", "Hard", "Show the odds:", "Close")
    yield "Rolling, amending and undoing"
    hand.tap("Roll", "Details", "Change a modifier")
    hand.fill("Add to the target", "5")
    hand.tap("Apply", "Undo", "Redo")
    yield "Real dice"
    hand.tap("My dice")
    hand.fill("What the dice showed", "91")
    hand.tap("Enter")
    yield "Pins"
    hand.tap("Easy", "Pin this", "Average Mental Agility,", "More for", "Later", "Unpin")
    yield "An opposed roll"
    hand.tap("Versus", "Roll", "Swap", "Cancel")
    yield "A secret roll"
    hand.tap("In secret", "Roll", "Peek", "Details", "Reveal", "In secret")


def sheets(hand):
    yield "Tracks"
    hand.tap("Physical", "Scamp: Energy down", "Scamp: Physical 900/900,")
    hand.fill("Amount", "3")
    hand.tap("Take away")
    yield "Conditions"
    hand.tap("Add a condition")
    hand.fill("Name", "Winded")
    hand.tap("Add the condition", "Clear Winded")
    yield "Editing a sheet"
    hand.tap("Edit")
    hand.fill("Mental Agility", "8")
    hand.tap("Save")
    yield "Sending a copy"
    hand.tap("Edit", "Send a copy", "Close", "Close", "Close")
    yield "Opening Party"
    hand.tap("Party")
    yield "Duplicating and deleting a character"
    hand.tap("Byron", "Edit", "Duplicate", "Delete")
    yield "Resting everyone"
    hand.tap("Rest for all")
    yield "Merging two Aptitudes"
    hand.menu("Table settings")
    hand.tap("Merge two Aptitudes")
    hand.pick("Change", "Melee")
    hand.pick("To", "Bravery")
    hand.tap("Merge")


def preparing(hand):
    yield "Preparing a scene"
    hand.tap("GM", "Scenes", "Prepare a scene")
    hand.fill("Name", "The mill")
    hand.tap("Save", "Earlier", "Duplicate", "Delete")
    yield "A group of NPCs"
    hand.tap("The toll bridge", "New NPC")
    hand.fill("Name", "Rat ×3")
    hand.tap("Save", *(f"Take Rat {each} out of the scene" for each in (1, 2, 3)))
    yield "Clocks and prepared checks"
    for opener in ("Add a clock", "Add a check"):
        hand.tap(opener)
        hand.fill("Name", "The fire")
        hand.tap("Save")
    yield "Starting a scene"
    hand.tap("Start", "Checks", "The fire up")


def group_checks(hand):
    yield "The party's odds"
    hand.tap("Hard", "Easy", "Show the odds:", "Close")
    yield "Aiming for a chance"
    hand.tap("Aim", "Use this difficulty")
    yield "Rolling for the party"
    hand.tap("Roll for", "Undo")
    yield "A call"
    hand.tap("Call", "Roll", "Roll the rest", "Done")
    yield "An opposed call"
    hand.tap("Versus", "Byron", "Call it", "Roll the rest", "Done")
    yield "A prepared check"
    hand.tap("Talk down the toll", "Roll for")


def turns(hand):
    yield "Initiative"
    hand.tap("Turns")
    hand.fill("Scamp's total", "99")
    hand.tap("Roll initiative")
    yield "Applying damage"
    hand.tap("Knife", "Apply to…", "Guard 1", "Guard 2", "Byron", "Damage")
    yield "Taking turns"
    hand.tap("Next turn", "Next turn", "Undo", "Add", "Close", "End turns")
    yield "A new scene"
    hand.tap("Checks", "New scene", "Undo")


def tray(hand):
    yield "The dice tray"
    hand.tap("Dice")
    hand.fill("Dice", "40d20kh10")
    hand.tap("Roll")


def the_log(hand):
    yield "Opening the log"
    hand.tap("Log", "Show older")
    yield "Searching the log"
    hand.fill("Search the log", "bravery")
    hand.fill("Search the log", "")
    hand.tap("Byron", "Byron")
    yield "A note"
    hand.tap("Note")
    hand.fill("Note", "The bridge is out.")
    hand.tap("Add the note")
    yield "A recap"
    hand.tap("Recap", "Close")


def evening(hand):
    for part in (checks, sheets, preparing, group_checks, turns, tray, the_log):
        yield from part(hand)
