sub same_crate { $_[0] }
