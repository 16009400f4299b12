pub fn reverse_text(phrase: &str) -> String {
    phrase.chars().rev().collect()
}
