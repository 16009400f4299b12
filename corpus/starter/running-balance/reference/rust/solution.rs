pub fn running_balance(opening: i64, changes: &[i64]) -> Vec<i64> {
    let mut balance = opening;
    let mut balances = Vec::new();
    for change in changes {
        balance += change;
        balances.push(balance);
    }
    balances
}
