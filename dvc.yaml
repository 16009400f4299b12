# Preflight always runs, hashes everything that matters and writes it to runs/current/inputs/. The other stages depend
# on those files alone. runs/store/ is no stage's output, since DVC deletes outputs.
stages:
  preflight:
    cmd: python stages/preflight.py
    always_changed: true
    outs:
      - runs/current/inputs/generate.json
      - runs/current/inputs/judge.json
      - runs/current/inputs/repair.json
      - runs/current/inputs/report.json
  generate:
    cmd: python stages/generate.py
    deps:
      - runs/current/inputs/generate.json
    outs:
      - runs/current/replies-1.jsonl
  judge:
    cmd: python stages/judge.py
    deps:
      - runs/current/inputs/judge.json
      - runs/current/replies-1.jsonl
    outs:
      - runs/current/verdicts-1.jsonl
  repair:
    cmd: python stages/repair.py
    deps:
      - runs/current/inputs/repair.json
      - runs/current/replies-1.jsonl
      - runs/current/verdicts-1.jsonl
    outs:
      - runs/current/replies-2.jsonl
      - runs/current/verdicts-2.jsonl
  report:
    cmd: python stages/report.py
    deps:
      - runs/current/inputs/report.json
      - runs/current/replies-1.jsonl
      - runs/current/verdicts-1.jsonl
      - runs/current/replies-2.jsonl
      - runs/current/verdicts-2.jsonl
    outs:
      - runs/current/run.json
      - runs/current/summary.json
      - runs/current/report.md
      - runs/current/report.html
      - runs/current/plot.svg
      - runs/current/attempts.csv
      - runs/current/attempts
      - runs/current/finished
    metrics:
      - runs/current/metrics.json
