use std::collections::HashMap;

pub fn line_cost(prices: &HashMap<String, i64>, item: &str, quantity: i64) -> Option<i64> {
    prices.get(item).map(|price| price * quantity)
}
