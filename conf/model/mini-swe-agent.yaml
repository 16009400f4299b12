# mini-swe-agent. model.id is LiteLLM's name for the model, such as anthropic/claude-sonnet-4-5. See docs/agents.md.
defaults: [agent, _self_]
agent: mini-swe-agent
version: 2.4.6
max_usd: 2
max_turns: null
retries: 6
arguments: []
# Each provider's key, under its usual name.
pass_env: ["*_API_KEY"]

install:
  - ["{pip}", install, --quiet, --no-deps, --only-binary, ":all:", --target, "{tools}/uv", uv==0.13.15]
  - ["{tools}/uv/bin/uv", venv, --quiet, --no-project, --python, ">=3.10,<3.14", "{tools}/env"]
  # It pins none of its dependencies, and with a later LiteLLM it cannot work out a cost.
  - ["{tools}/uv/bin/uv", pip, install, --quiet, --no-cache, --exclude-newer, "2026-08-15", --python, "{tools}/env",
     "mini-swe-agent=={version}"]
  # The sandbox cannot write bytecode here, and would compile these at every start.
  - [env, LITELLM_LOCAL_MODEL_COST_MAP=True, "MSWEA_GLOBAL_CONFIG_DIR={tools}", "{tools}/env/bin/python", -I, -c,
     "import minisweagent.run.mini, litellm, litellm.main, openai.resources"]
card_file: AGENTS.md
# It reads no file of instructions, so the card goes before the ticket.
command: >-
  {{ tools | quote }}/env/bin/mini --agent-class default --model {{ id | quote }} --output ~/trajectory.json
  --config mini.yaml --config agent.step_limit={{ max_turns or 0 }} --cost-limit 0 "$@"
  --task="$(if [ -f AGENTS.md ]; then cat AGENTS.md; echo; fi; cat)"
env:
  OPENAI_API_KEY: "{{ key }}"
  OPENAI_API_BASE: "{{ base_url }}"
  MSWEA_CONFIGURED: 1
  MSWEA_SILENT_STARTUP: 1
  MSWEA_MODEL_RETRY_STOP_AFTER_ATTEMPT: "{{ retries + 1 }}"
  # This limit ends in an error. That of --cost-limit would look like the limit on steps.
  MSWEA_GLOBAL_COST_LIMIT: "{{ max_usd }}"
  MSWEA_COST_TRACKING: ignore_errors
  LITELLM_LOCAL_MODEL_COST_MAP: "True"
  # Otherwise LiteLLM loads the .env of your home.
  LITELLM_MODE: PRODUCTION
logs: [trajectory.json]
transcript: [trajectory.json]
report:
  finished: status == 0 and events() | values('info.exit_status') | select | list
  provider_error: printed('Retrying\\s|Give Feedback / Get Help')
  error: events() | values('messages.extra.exception_str') | last
  turns: events() | values('messages.extra.cost') | length
  input: events() | total('messages.extra.response.usage.prompt_tokens')
  output: events() | total('messages.extra.response.usage.completion_tokens')
  cache_read: events() | total('messages.extra.response.usage.prompt_tokens_details.cached_tokens')
  cost_usd: events() | total('info.model_stats.instance_cost')
