package main

import (
	"fmt"
	"net/http"
	"testing"
	"time"
)

func TestHiddenChecks(t *testing.T) {
	go main()
	answer, err := http.Get("http://127.0.0.1:8080/ping")
	for try := 0; err != nil && try < 200; try++ {
		time.Sleep(50 * time.Millisecond)
		answer, err = http.Get("http://127.0.0.1:8080/ping")
	}
	if err != nil || answer.StatusCode != 200 {
		t.Fatalf("the server does not answer /ping: %v", err)
	}
	fmt.Println("\n{token}")
}
