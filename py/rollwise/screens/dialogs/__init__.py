"""One module for each dialog, with the actions of its buttons."""
