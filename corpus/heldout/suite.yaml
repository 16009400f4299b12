role: heldout
