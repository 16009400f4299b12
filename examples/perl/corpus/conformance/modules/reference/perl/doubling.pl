sub times_two { 2 * $_[0] }
