"""Every screen and dialog, as a function from the table to a tree of widgets."""
