# Aider. model.id is LiteLLM's name for the model, such as anthropic/claude-sonnet-4-5. See docs/agents.md.
defaults: [agent, _self_]
agent: aider
version: 0.86.2
max_usd: 2
arguments: []
# Each provider's key, under its usual name.
pass_env: ["*_API_KEY"]

install:
  - ["{pip}", install, --quiet, --no-deps, --only-binary, ":all:", --target, "{tools}/uv", uv==0.13.15]
  - ["{tools}/uv/bin/uv", venv, --quiet, --no-project, --python, ">=3.10,<3.13", "{tools}/env"]
  - ["{tools}/uv/bin/uv", pip, install, --quiet, --no-cache, --python, "{tools}/env", "aider-chat=={version}"]
  # The sandbox cannot write bytecode here, and would compile these at every start.
  - [env, LITELLM_LOCAL_MODEL_COST_MAP=True, "{tools}/env/bin/python", -I, -c,
     "import aider.main, litellm, networkx, scipy.sparse"]
card_file: AGENTS.md
# It sees only the files that git tracks, and reads instructions only when it is told to.
command: >-
  { echo; cat; } > ~/ticket &&
  git init --quiet && git add --all && git -c user.name=start -c user.email= commit --quiet --allow-empty --message Start &&
  {{ tools | quote }}/env/bin/aider --model {{ id | quote }} --message-file ~/ticket $([ -f AGENTS.md ] && echo --read AGENTS.md)
  --yes-always --no-auto-commits --no-dirty-commits --no-gitignore --no-pretty --no-stream --no-fancy-input
  --no-analytics --analytics-log ~/events.jsonl --no-check-update --no-show-release-notes --no-show-model-warnings
  --no-detect-urls --disable-playwright "$@"
files:
  # With a list at hand it downloads none, and takes the one that LiteLLM carries.
  .aider/caches/model_prices_and_context_window.json: '{"none": {}}'
env:
  OPENAI_API_KEY: "{{ key }}"
  OPENAI_API_BASE: "{{ base_url }}"
  LITELLM_LOCAL_MODEL_COST_MAP: "True"
  # Otherwise LiteLLM loads the .env of your home.
  LITELLM_MODE: PRODUCTION
  # It offers to open each address in an error, and --yes-always accepts.
  BROWSER: "true"
logs: [events.jsonl]
report:
  # It exits with 0 after a provider's error too, but then one of its messages has no answer.
  finished: >-
    status == 0 and events(event='message_send')
    and events(event='message_send') | length == events(event='message_send_starting') | length
  provider_error: printed('^litellm\\.\\w+:|^Retrying in [\\d.]+ seconds')
  turns: events(event='message_send') | length
  input: events(event='message_send') | total('properties.prompt_tokens')
  output: events(event='message_send') | total('properties.completion_tokens')
  cost_usd: events(event='message_send') | total('properties.cost')
