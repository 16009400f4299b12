pub fn split_bill(cents: i64, people: i64) -> (i64, i64) {
    assert!(people >= 1, "people must be at least 1");
    (cents / people, cents % people)
}
