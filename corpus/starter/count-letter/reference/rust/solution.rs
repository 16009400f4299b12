pub fn count_letter(phrase: &str, letter: &str) -> i64 {
    phrase.matches(letter).count() as i64
}
