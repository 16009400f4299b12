pub fn ratio_of(top: f64, bottom: f64) -> f64 {
    top / bottom
}
