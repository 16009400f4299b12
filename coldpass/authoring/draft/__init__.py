"""`coldpass draft`: a model proposes tasks, and only those that pass every check are kept."""
