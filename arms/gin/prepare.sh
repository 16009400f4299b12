#!/bin/sh
# prepare.sh GO STARTER CACHE: fetch the starter's modules, and compile them once for build, vet and test.
set -eu
export GOMODCACHE="$3/modules" GOCACHE="$3/built" GOPATH="$3/path" XDG_CONFIG_HOME="$3/config"
export GOFLAGS="-modcacherw -buildvcs=false" GOTOOLCHAIN=local GOWORK=off CGO_ENABLED=0
unset GOROOT
"$1" telemetry off
cp -R "$2" "$3/starter"
cd "$3/starter"
"$1" mod tidy
cp -R . ../warm
cd ../warm
printf 'package main\nimport (_ "net/http/httptest"; "testing")\nfunc TestNothing(*testing.T) {}\n' >warm_test.go
"$1" build ./...
"$1" vet ./...
"$1" test ./...
rm -r "$3/warm" "$3/built/trim.txt" "$3/modules/cache/download/sumdb" 2>/dev/null || true
