# Any program that reads the prompt on standard input and prints the reply. See docs/models.md.
provider: command
command: null
id: null
# Paths that it may write to besides its own empty folder, such as ~/.config/io.datasette.llm.
writable: []
timeout_seconds: 600
api_key_env: null
# A command takes these in its own arguments.
base_url: null
max_tokens: null
temperature: null
price: {input: null, output: null}
