tier: S
category: greeting
arm: kit
defect: A greeting that =is | <b>missing</b>
setup: [kit new]
checks:
  - {name: build, run: sh -n app.sh}
  - {name: test, run: sh runner.sh, proof: "^{token}$"}
