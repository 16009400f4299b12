"""The test of an arm that `coldpass check --arm` runs."""
