# Claude. See docs/models.md.
provider: anthropic
id: claude-sonnet-5-5
base_url: null
api_key_env: ANTHROPIC_API_KEY
# Further headers, each with the variable that holds its value.
headers_env: {}
max_tokens: 16000
max_tokens_xl: 48000
temperature: null
effort: null
thinking: null
extra: {}
# Dollars per million tokens. Null looks the model up in the list of known prices.
price: {input: null, output: null, cache_read: null, cache_write: null}
stream: true
cache: true
batch: false
retries: 6
timeout_seconds: 600
command: null
