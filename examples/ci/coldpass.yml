# Copy this to .github/workflows/ in your language's repository, and change the lines that say "Yours".
# It calls no model and needs no secret. docs/scripting.md describes it.
name: coldpass

on:
  push:
    branches: [main]
  pull_request: # Never pull_request_target, which would run a fork's code with your secrets.

permissions:
  contents: read

jobs:
  judge:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      COLDPASS_URL: https://example.com/coldpass.git@COMMIT # Yours: coldpass's repository, at the release of your project.
      ARM: mylang # Yours
      RUN: first # Yours: the published run whose passing answers must go on passing.
    defaults:
      run:
        shell: bash
        working-directory: bench # Yours: the coldpass project.
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install coldpass
        run: pip install "coldpass @ git+$COLDPASS_URL"
      - name: Build the compiler
        working-directory: .
        run: make # Yours: build it where the arm's `toolchain.home` points.
      - name: Find the toolchain
        id: setup
        run: coldpass setup "$ARM"

      - name: No published answer breaks
        run: coldpass rejudge "$RUN" --fail-on regression --markdown "$RUNNER_TEMP/comment.md"
      - name: Write the summary
        if: ${{ !cancelled() && steps.setup.outcome == 'success' }}
        run: |
          if [ ! -f "$RUNNER_TEMP/comment.md" ]; then
            echo "coldpass could not rejudge the run. The job's log says why." > "$RUNNER_TEMP/comment.md"
          fi
          cat "$RUNNER_TEMP/comment.md" >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() && steps.setup.outcome == 'success' }}
        with:
          name: comment
          path: ${{ runner.temp }}/comment.md

      - name: Every pin holds
        if: ${{ !cancelled() && steps.setup.outcome == 'success' }}
        run: |
          if compgen -G 'pins/*/' > /dev/null; then
            coldpass replay
          else
            echo "There is no pin yet."
          fi
      - name: The arm conforms, the references pass and the seal holds
        if: ${{ !cancelled() && steps.setup.outcome == 'success' }}
        run: coldpass check --arm "$ARM"
      - name: Every published run is whole
        if: ${{ !cancelled() && steps.setup.outcome == 'success' }}
        run: for run in runs/published/*/; do coldpass verify "$run"; done

      - name: Build the history
        if: ${{ !cancelled() && steps.setup.outcome == 'success' }}
        run: coldpass history --out "$RUNNER_TEMP/site"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() && steps.setup.outcome == 'success' }}
        with:
          name: history
          path: ${{ runner.temp }}/site

  # The only job that may write, and it runs none of the pull request's code. A fork's token cannot comment.
  comment:
    needs: judge
    if: ${{ !cancelled() && github.event.pull_request.head.repo.full_name == github.repository }}
    runs-on: ubuntu-24.04
    permissions:
      pull-requests: write
    steps:
      - uses: actions/download-artifact@v5
        continue-on-error: true # A build that failed has left no comment.
        with:
          name: comment
      - name: Comment on the pull request
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          NUMBER: ${{ github.event.pull_request.number }}
        run: |
          if [ -f comment.md ]; then
            gh pr comment "$NUMBER" --body-file comment.md || echo "::warning::No comment was made. See the job's summary."
          fi
