# Gemini CLI. See docs/agents.md.
defaults: [agent, _self_]
agent: gemini-cli
version: 0.72.0
api_key_env: GEMINI_API_KEY
max_usd: 2
max_turns: null
retries: 6
arguments: []
pass_env: []

install:
  - [npm, install, --silent, --no-audit, --no-fund, --no-package-lock, --ignore-scripts, --prefix, "{tools}",
     "@google/gemini-cli@{version}"]
find:
  node: [node, -p, process.execPath]
card_file: GEMINI.md
command: >-
  {{ node | quote }} {{ tools | quote }}/node_modules/.bin/gemini --skip-trust --approval-mode yolo
  --output-format stream-json --model {{ id | quote }} "$@"
files:
  .gemini/settings.json: |
    {"general": {"enableAutoUpdate": false, "enableAutoUpdateNotification": false, "maxAttempts": {{ [retries + 1, 10] | min }} },
     "privacy": {"usageStatisticsEnabled": false},
     "model": {"maxSessionTurns": {{ max_turns or -1 }} },
     "security": {"auth": {"selectedType": "{{ 'gemini-api-key' if key else 'oauth-personal' }}"}}}
env:
  GEMINI_API_KEY: "{{ key }}"
  GOOGLE_GEMINI_BASE_URL: "{{ base_url }}"
  GEMINI_CLI_NO_RELAUNCH: "true"
logs: [.gemini/tmp/*/chats/**/*.jsonl]
report:
  finished: status == 53 or (status == 0 and events(type='result', status='success'))
  provider_error: printed('^Attempt \\d+ failed')
  error: events(type='result') | values('error.message') | last
  turns: events(type='gemini') | values('id') | unique | list | length
  input: events(type='result') | total('stats.input_tokens')
  # Its `output_tokens` leaves out the thinking, which is paid for too.
  output: events(type='result') | total('stats.total_tokens') - events(type='result') | total('stats.input_tokens') if events(type='result')
  cache_read: events(type='result') | total('stats.cached')
