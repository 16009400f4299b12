require "./doubling.pl";

sub times_four { times_two(times_two($_[0])) }
