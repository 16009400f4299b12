pub fn mask_account(account: &str) -> String {
    let hidden = account.chars().count().saturating_sub(4);
    let shown: String = account.chars().skip(hidden).collect();
    "*".repeat(hidden) + &shown
}
