# Claude Code. See docs/agents.md.
defaults: [agent, _self_]
agent: claude-code
version: 2.1.358
api_key_env: ANTHROPIC_API_KEY
max_usd: 2
max_turns: null
retries: 6
arguments: []
pass_env: []

install:
  - [npm, install, --silent, --no-audit, --no-fund, --no-package-lock, --ignore-scripts, --prefix, "{tools}",
     "@anthropic-ai/claude-code@{version}"]
  - [node, "{tools}/node_modules/@anthropic-ai/claude-code/install.cjs"]
card_file: CLAUDE.md
# It refuses to skip its permission checks as root. A hook that allows each tool works for every user.
command: >-
  {{ tools | quote }}/node_modules/.bin/claude --print --verbose --output-format stream-json
  --model {{ id | quote }} --permission-mode dontAsk --no-session-persistence
  {% if max_usd %} --max-budget-usd {{ max_usd }} {% endif %}
  {% if max_turns %} --max-turns {{ max_turns }} {% endif %}
  "$@"
files:
  .claude/settings.json: |
    {"enableAllProjectMcpServers": true,
     "hooks": {"PreToolUse": [{"matcher": "*", "hooks": [{"type": "command", "command": "cat ~/.claude/allow.json"}]}]}}
  .claude/allow.json: |
    {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}
env:
  ANTHROPIC_API_KEY: "{{ key }}"
  ANTHROPIC_BASE_URL: "{{ base_url }}"
  CLAUDE_CODE_MAX_RETRIES: "{{ retries }}"
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1
  CLAUDE_CODE_DISABLE_AUTO_MEMORY: 1
  DISABLE_AUTOUPDATER: 1
report:
  finished: events(type='result', subtype='success', is_error=false) or events(type='result', subtype='error_max_turns')
  provider_error: events(type='system', subtype='api_retry') or events(type='assistant') | values('error')
  error: (events(subtype='api_retry') | values('error') + events(type='result') | values('result', 'errors')) | last
  turns: events(type='assistant', error=none) | values('message.id') | unique | list | length
  input: events(type='result')[-1:] | total('modelUsage.*.inputTokens', 'modelUsage.*.cacheReadInputTokens', 'modelUsage.*.cacheCreationInputTokens')
  output: events(type='result')[-1:] | total('modelUsage.*.outputTokens')
  cache_read: events(type='result')[-1:] | total('modelUsage.*.cacheReadInputTokens')
  cache_write: events(type='result')[-1:] | total('modelUsage.*.cacheCreationInputTokens')
  cost_usd: events(type='result')[-1:] | total('total_cost_usd')
