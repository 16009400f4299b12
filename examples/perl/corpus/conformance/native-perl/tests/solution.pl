answer() == 42 or die "the answer is not 42";
