pub fn first_given(first: Option<i64>, second: Option<i64>) -> Option<i64> {
    first.or(second)
}
