pub fn format_minutes(minutes: i64) -> String {
    assert!(minutes >= 0, "minutes must not be negative");
    format!("{}:{:02}", minutes / 60, minutes % 60)
}
