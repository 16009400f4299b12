import "testing"

func TestAnswer(t *testing.T) {
	if answer() != 42 {
		t.Errorf("answer() is %d", answer())
	}
}
