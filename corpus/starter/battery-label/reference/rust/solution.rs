pub fn battery_label(percent: i64) -> String {
    let label = match percent {
        0..=19 => "low",
        20..=79 => "medium",
        80..=100 => "high",
        _ => panic!("percent must be from 0 to 100"),
    };
    label.to_string()
}
