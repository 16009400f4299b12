# The embedded model: no key, downloaded on first need.
provider: local
id: HuggingFaceTB/SmolLM2-360M-Instruct
revision: a10cc1512eabd3dde888204e902eca88bddb4951
# Your own GGUF file, or folder of safetensors, in its place.
path: null
max_tokens: 256
max_tokens_xl: 6000
temperature: 0.4
# Further llama.cpp request fields, such as top_p. Unless set here, top_k, top_p and min_p are off.
extra: {}
