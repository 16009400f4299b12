sub restock_part {
    my ($part) = @_;
    return { %$part, in_stock => $part->{in_stock} + 1 };
}
