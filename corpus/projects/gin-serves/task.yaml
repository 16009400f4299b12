tier: S
category: server
arm: gin
setup:
  - gin-new
checks:
  - name: build
    run: go build ./...
  - name: vet
    run: go vet ./...
  - name: test
    run: go test -count=1 -v .
    proof: ^{token}$
    loopback: true
