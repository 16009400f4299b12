"""The steps by which `extract` reads a reply. None of them knows a language."""
