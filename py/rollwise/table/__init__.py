"""A table's party, scenes and log. Nothing here touches storage: see `transaction`."""
