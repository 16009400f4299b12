pub fn sum_evens(numbers: &[i64]) -> i64 {
    numbers.iter().filter(|&number| number % 2 == 0).sum()
}
