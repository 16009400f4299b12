# Any coding agent's command, for project tasks. The bundled agents build on this file. See docs/agents.md.
provider: agent
# It gets the ticket on standard input, or as the argument {ticket}.
command: null
# The model behind the agent.
id: null
timeout_seconds: 900
# The ends besides status 0 that are the agent's own result and no outage, such as [2, timeout].
outcome_exits: []
# The file that it takes its instructions from. Null is the arm's `card.file`.
card_file: null
# Files of your home that are copied into the agent's own, such as .codex/auth.json.
credentials: []
# It may renew a token in them. Then one agent runs at a time, and you get the renewed file.
renews_login: true
# Paths that it may write to besides its project and its home.
writable: []
# What agents write into a project for themselves, even when they cannot log in.
ignore: [.aider*, .claude, .codex, .cursor, .gemini, .opencode, .gitignore, "*.traj.json"]
# Variables that would give it your own settings. Those that hold a key stay.
drop_env: [AIDER_*, CLAUDE_CONFIG_DIR, CODEX_HOME, GEMINI_CLI_HOME, GEMINI_SYSTEM_MD, MSWEA_GLOBAL_CONFIG_DIR, MSWEA_MINI_CONFIG_PATH]
api_key_env: null
# A plain command takes these in its own arguments.
base_url: null
max_tokens: null
temperature: null
price: {input: null, output: null}
