pub fn shipping_fee(order_total: i64, express: bool) -> i64 {
    let fee = if order_total >= 50 { 0 } else { 5 };
    if express { fee + 10 } else { fee }
}
