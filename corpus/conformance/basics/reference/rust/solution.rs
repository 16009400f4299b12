pub fn flip_flag(flag: bool) -> bool {
    !flag
}

pub fn flip_sign(n: i64) -> i64 {
    -n
}

pub fn in_guillemets(text: &str) -> String {
    format!("«{text}»")
}

pub fn only_positive(n: i64) -> i64 {
    assert!(n > 0, "not positive");
    n
}

pub fn print_and_return(n: i64) -> i64 {
    print!(r#"{{"value": 0}}"#);
    n
}

pub fn depth_of(n: i64) -> i64 {
    if n == 0 { 0 } else { 1 + depth_of(n - 1) }
}
