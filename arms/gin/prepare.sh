#!/bin/sh
# prepare.sh GO STARTER CACHE CHECKOUT: fetch the modules, and compile them once for build, vet and test.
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
if [ -n "$4" ]; then
  export GOWORK="$3/warm/go.work"
  "$1" work init . "$4"
  "$1" mod download
  # A checkout that does not compile is for the checks to report.
  set +e
fi
"$1" build ./...
"$1" vet ./...
"$1" test ./...
rm -r "$3/warm" "$3/built/trim.txt" "$3/modules/cache/download/sumdb" 2>/dev/null || true
