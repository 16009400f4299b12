#!/bin/sh
# go.sh GO CACHE ARGUMENT...: Go, offline. It must write to its build cache, so it gets links to the prepared one.
set -eu
go=$1 cache=$2
shift 2
export GOMODCACHE="$cache/modules" GOCACHE="$HOME/.go-built" XDG_CONFIG_HOME="$cache/config"
export GOFLAGS=-buildvcs=false GOPROXY=off GOTOOLCHAIN=local GOWORK=off CGO_ENABLED=0
GOROOT=$(dirname "$(dirname "$go")")
export GOROOT
[ -d "$GOCACHE" ] || cp -Rs "$cache/built" "$GOCACHE"
exec "$go" "$@"
