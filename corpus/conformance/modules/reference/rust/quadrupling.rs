use crate::doubling::times_two;

pub fn times_four(n: i64) -> i64 {
    times_two(times_two(n))
}
