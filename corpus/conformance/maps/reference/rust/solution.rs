use std::collections::HashMap;

pub fn with_entry(counts: &HashMap<String, i64>, key: &str, n: i64) -> HashMap<String, i64> {
    let mut counts = counts.clone();
    counts.insert(key.to_string(), n);
    counts
}
