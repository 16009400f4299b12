"""The short form of an arm: from how the language spells things, coldpass derives signatures and tests."""
