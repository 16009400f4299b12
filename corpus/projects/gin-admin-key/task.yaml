tier: M
category: auth
arm: gin
defect: Middleware that neither covers every route nor stops the chain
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
