# vLLM on this machine. Name the model that it serves: model=vllm model.id=NAME.
defaults: [ollama, _self_]
base_url: http://127.0.0.1:8000/v1
