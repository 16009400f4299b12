sub with_entry {
    my ($counts, $key, $n) = @_;
    return { %$counts, $key => $n };
}
