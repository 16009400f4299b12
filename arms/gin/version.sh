#!/bin/sh
# version.sh STARTER CHECKOUT: print the version of the checkout, or else the one that the starter pins.
if [ -n "$2" ]; then
  sed -n 's|^const Version = "v\(.*\)"|Gin \1|p' "$2/version.go"
else
  sed -n 's|.*gin-gonic/gin v|Gin |p' "$1/go.mod"
fi
