pub fn count_above(numbers: &[i64], threshold: i64) -> i64 {
    numbers.iter().filter(|&&number| number > threshold).count() as i64
}
