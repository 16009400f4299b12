# @package arm.gin
language: Gin
card:
  core: [Commands]
toolchain:
  install: [["{conda}", "{tools}", go-nocgo==1.26.3]]
  find:
    go: "{tools}/bin/go"
    root: "{go}/../.."
  prepare: [[sh, "{arm}/prepare.sh", "{go}", "{framework}", "{cache}", "{checkout}"]]
  prepare_inputs: ["{framework}", "{checkout}/go.mod", "{checkout}/go.sum"]
  version:
    - [sh, "{arm}/version.sh", "{framework}", "{checkout}"]
    - [head, -n, 1, "{root}/VERSION"]
  paths: ["{go}", "{root}/pkg/tool"]
  reads: ["{root}"]
project:
  # Gin has no scaffolder. This module stands in for one, and pins Gin's version.
  framework: "{arm}/starter"
  # Your own clone of Gin. It takes the place of the pinned module, and not of the starter.
  checkout: null
  in_checkout: null
  programs:
    gin-new: [sh, -c, 'cp -R "$0"/starter/. .', "{cache}"]
    go: [sh, "{arm}/go.sh", "{go}", "{cache}"]
    gofmt: ["{root}/bin/gofmt"]
  ignore: [/service]
  protect: ["*_test.go", go.work, /vendor]
  blocked: 'reading file://\S+: no such file or directory'
env: {GIN_MODE: release, GIN_CHECKOUT: "{checkout}"}
limits: {cpu_seconds: 120, memory_mb: 4096, disk_mb: 512}
patterns:
  memory: '^fatal error: (runtime: )?out of memory'
  noise: [' \(\d+\.\d+s\)$', '\t\d+\.\d+s$', '^=== RUN .*\n', '^\[GIN\] .*\n', '(?s)^\ngoroutine \d+ \[.*']
