pub fn rectangle_perimeter(width: i64, height: i64) -> i64 {
    2 * (width + height)
}
