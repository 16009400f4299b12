# Codex. See docs/agents.md.
defaults: [agent, _self_]
agent: codex
version: 0.177.3
api_key_env: OPENAI_API_KEY
max_usd: 2
retries: 6
arguments: []
pass_env: []

install:
  - [npm, install, --silent, --no-audit, --no-fund, --no-package-lock, --ignore-scripts, --prefix, "{tools}",
     "@openai/codex@{version}"]
find:
  node: [node, -p, process.execPath]
card_file: AGENTS.md
# Its own sandbox cannot start within ours.
command: >-
  {{ node | quote }} {{ tools | quote }}/node_modules/.bin/codex exec --json --skip-git-repo-check
  --dangerously-bypass-approvals-and-sandbox --model {{ id | quote }} "$@" -
files:
  .codex/config.toml: |
    check_for_update_on_startup = false
    allow_login_shell = false
    analytics.enabled = false
    feedback.enabled = false
    features.apps = false
    features.plugins = false
    {% if base_url %}
    model_provider = "own"
    [model_providers.own]
    name = "own"
    base_url = {{ base_url | tojson }}
    requires_openai_auth = true
    request_max_retries = 0
    stream_max_retries = {{ retries }}
    {% endif %}
env:
  CODEX_API_KEY: "{{ key }}"
logs: [.codex/sessions/**/*.jsonl]
report:
  finished: status == 0 and events(type='turn.completed')
  provider_error: events(type='error')
  error: events(type='error') | values('message') | last
  turns: events(type='token_usage_record') | length
  input: events(type='token_usage_record') | total('payload.usage.input_tokens')
  output: events(type='token_usage_record') | total('payload.usage.output_tokens')
  cache_read: events(type='token_usage_record') | total('payload.usage.cached_input_tokens')
  cache_write: events(type='token_usage_record') | total('payload.usage.cache_write_input_tokens')
  reasoning: events(type='token_usage_record') | total('payload.usage.reasoning_output_tokens')
