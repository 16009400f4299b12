use utf8;

sub flip_flag { !$_[0] }

sub flip_sign { -$_[0] }

sub in_guillemets { "«$_[0]»" }

sub only_positive { $_[0] > 0 ? $_[0] : die "not positive" }

sub print_and_return {
    print '{"value": 0}';
    return $_[0];
}

sub depth_of { $_[0] == 0 ? 0 : 1 + depth_of($_[0] - 1) }
