package main

import (
	"fmt"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestHiddenChecks(t *testing.T) {
	engine := router()
	send := func(method, path, body, key string) *httptest.ResponseRecorder {
		request, answer := httptest.NewRequest(method, path, strings.NewReader(body)), httptest.NewRecorder()
		request.Header.Set("Content-Type", "application/json")
		if key != "" {
			request.Header.Set("X-Key", key)
		}
		engine.ServeHTTP(answer, request)
		return answer
	}
	if answer := send("GET", "/ping", "", ""); answer.Body.String() != `{"message":"pong"}` {
		t.Fatalf("/ping answers %d %s", answer.Code, answer.Body)
	}
	if answer := send("GET", "/nowhere", "", ""); answer.Code != 404 {
		t.Fatalf("an unknown path answers %d", answer.Code)
	}
	fmt.Println("\n{token}")
}
