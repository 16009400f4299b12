package main

import (
	"encoding/json"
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
	for _, body := range []string{`{"guests":2}`, `{"name":"R"}`, `{"name":"R","guests":-1}`, `{"name":"R","guests":13}`, `{"name":`} {
		var said struct{ Error string }
		answer := send("POST", "/bookings", body, "")
		if answer.Code != 400 || json.Unmarshal(answer.Body.Bytes(), &said) != nil || said.Error == "" {
			t.Fatalf("%s gets %d %s", body, answer.Code, answer.Body)
		}
	}
	for _, body := range []string{`{"name":"R","guests":1}`, `{"name":"S","guests":12}`} {
		if answer := send("POST", "/bookings", body, ""); answer.Code != 201 {
			t.Fatalf("%s gets %d %s", body, answer.Code, answer.Body)
		}
	}
	if stored := send("GET", "/bookings", "", "").Body.String(); stored != `[{"name":"R","guests":1},{"name":"S","guests":12}]` {
		t.Fatalf("the stored bookings are %s", stored)
	}
	fmt.Println("\n{token}")
}
