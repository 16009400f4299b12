pub fn missing_items(needed: &[String], packed: &[String]) -> Vec<String> {
    needed.iter().filter(|item| !packed.contains(item)).cloned().collect()
}
