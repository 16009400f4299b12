sub first_given { $_[0] // $_[1] }
