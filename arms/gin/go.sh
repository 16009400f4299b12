#!/bin/sh
# go.sh GO CACHE ARGUMENT...: Go, offline. It must write to its build cache, so it gets links to the prepared one.
set -eu
go=$1 cache=$2
shift 2
export GOMODCACHE="$cache/modules" GOCACHE="$HOME/.go-built" XDG_CONFIG_HOME="$cache/config"
export GOFLAGS=-buildvcs=false GOTOOLCHAIN=local GOWORK=off CGO_ENABLED=0
# The prepared modules also serve as the proxy, which `go mod tidy` asks. Their sums were checked when they came.
export GOPROXY="file://$cache/modules/cache/download" GOSUMDB=off
GOROOT=$(dirname "$(dirname "$go")")
export GOROOT
[ -d "$GOCACHE" ] || cp -Rs "$cache/built" "$GOCACHE"

# A workspace outside the project puts the checkout in Gin's place, so that no file of the project names it.
module=${GIN_CHECKOUT:+$("$go" env GOMOD)}
if [ -f "$module" ] && [ "${1:-}" != mod ] && [ "${1:-}" != get ]; then
  GOWORK=$(mktemp -d "$HOME/.go-work-XXXXXX")/go.work
  "$go" work init "$(dirname "$module")" "$GIN_CHECKOUT"
fi
exec "$go" "$@"
