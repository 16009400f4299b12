pub fn count_words(words: &[String]) -> i64 {
    words.len() as i64
}

pub fn same_words(words: &[String]) -> Vec<String> {
    words.to_vec()
}

pub fn same_numbers(numbers: &[i64]) -> Vec<i64> {
    numbers.to_vec()
}
