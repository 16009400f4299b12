# Ollama on this machine. Name a model that you have pulled: model=ollama model.id=NAME.
# Start Ollama with an OLLAMA_CONTEXT_LENGTH that holds the card, the ticket and twice max_tokens (or max_tokens_xl, for tier XL).
defaults: [openai, _self_]
id: null
base_url: http://127.0.0.1:11434/v1
api_key_env: null
max_tokens: 2048
max_tokens_xl: 16000
price: {input: 0, output: 0}
