#[derive(Debug, Clone, PartialEq)]
pub struct Part {
    pub label: String,
    pub in_stock: i64,
    pub fragile: bool,
}

pub fn restock_part(part: &Part) -> Part {
    Part { in_stock: part.in_stock + 1, ..part.clone() }
}
