pub fn times_two(n: i64) -> i64 {
    2 * n
}
