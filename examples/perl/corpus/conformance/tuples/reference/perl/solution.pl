sub swap_pair { [reverse @{ $_[0] }] }
