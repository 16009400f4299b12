# A coding agent's command, for project tasks. See docs/agents.md.
provider: agent
# It gets the ticket on standard input, or as the argument {ticket}.
command: null
# The model behind the agent.
id: null
timeout_seconds: 900
# Files of your home that are copied into the agent's own, such as .codex/auth.json.
credentials: []
# Paths that it may write to besides its project and its home.
writable: []
# What agents write into a project for themselves, even when they cannot log in.
ignore: [.aider*, .claude, .codex, .cursor, .gemini, .opencode, .gitignore, "*.traj.json"]
api_key_env: null
# An agent takes these in its own arguments.
base_url: null
max_tokens: null
temperature: null
price: {input: null, output: null}
