answer() == 42 or fail("the answer is not 42")
