sub same_shelves { $_[0] }
