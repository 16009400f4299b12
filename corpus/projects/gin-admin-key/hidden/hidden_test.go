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
	for _, key := range []string{"", "guess"} {
		if answer := send("GET", "/admin/takings", "", key); answer.Code != 401 || strings.Contains(answer.Body.String(), "48200") {
			t.Fatalf("with the key %q, /admin/takings answers %d %s", key, answer.Code, answer.Body)
		}
		if send("POST", "/admin/close", "", key).Code != 401 || send("GET", "/status", "", "").Body.String() != `{"open":true}` {
			t.Fatalf("with the key %q, /admin/close is not refused", key)
		}
	}
	if answer := send("GET", "/admin/takings", "", "back-office"); answer.Body.String() != `{"cents":48200}` {
		t.Fatalf("with the right key, /admin/takings answers %d %s", answer.Code, answer.Body)
	}
	if send("POST", "/admin/close", "", "back-office").Code != 204 || send("GET", "/status", "", "").Body.String() != `{"open":false}` {
		t.Fatal("the right key does not close the shop")
	}
	fmt.Println("\n{token}")
}
