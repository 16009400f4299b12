# A GitHub Actions job for a language's repository, whose coldpass project is in bench/. It calls no model.
name: coldpass
on: [push, pull_request]
jobs:
  coldpass:
    runs-on: ubuntu-24.04
    defaults:
      run:
        working-directory: bench
    env:
      ARM: mylang
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install coldpass
        run: pip install "git+${{ vars.COLDPASS_URL }}"
      # Build your compiler here, to where the arm's `toolchain.home` points.
      - run: coldpass setup "$ARM"
      - name: The arm conforms, the references pass and the seal holds
        run: coldpass check --arm "$ARM"
      - name: Every pin holds
        run: coldpass replay --junit pins.xml
      - name: Every published run is whole
        run: shopt -s nullglob; for run in runs/published/*/; do coldpass verify "$run"; done
