# OpenAI, or with `base_url` any server that speaks Chat Completions. See docs/models.md.
provider: openai
id: gpt-6.2-sol
base_url: null
api_key_env: OPENAI_API_KEY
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
max_tokens_field: null
retries: 6
timeout_seconds: 600
batch: false
command: null
