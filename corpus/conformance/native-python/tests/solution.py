assert answer() == 42
