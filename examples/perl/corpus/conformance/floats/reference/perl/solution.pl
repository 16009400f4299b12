sub ratio_of { $_[0] / $_[1] }
