use crate::crates::Crate;
use std::collections::HashMap;

#[derive(Debug, Clone, PartialEq)]
pub struct Shelf {
    pub boxes: HashMap<String, Vec<Crate>>,
    pub spare: Option<Crate>,
}

pub fn same_shelves(items: &[Shelf]) -> Vec<Shelf> {
    items.to_vec()
}
