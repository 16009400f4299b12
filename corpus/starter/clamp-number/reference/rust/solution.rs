pub fn clamp_number(amount: i64, low: i64, high: i64) -> i64 {
    amount.min(high).max(low)
}
