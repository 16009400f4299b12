sub count_words { scalar @{ $_[0] } }

sub same_words { $_[0] }

sub same_numbers { $_[0] }
