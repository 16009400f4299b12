pub fn answer() -> i64 {
    42
}
