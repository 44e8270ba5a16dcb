"""One table on several phones: who is sent what, and merging what comes. See docs/sharing.md."""
