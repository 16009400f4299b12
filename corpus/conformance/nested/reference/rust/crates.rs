use std::collections::HashMap;

#[derive(Debug, Clone, PartialEq)]
pub struct Crate {
    pub grid: Vec<Vec<f64>>,
    pub notes: HashMap<String, Option<String>>,
    pub marks: Vec<(String, bool, i64)>,
}

pub fn same_crate(item: &Crate) -> Crate {
    item.clone()
}
