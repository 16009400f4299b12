#[test]
fn is_the_answer() {
    assert_eq!(answer(), 42);
}
