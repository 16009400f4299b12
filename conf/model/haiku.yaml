defaults: [anthropic, _self_]
id: claude-haiku-5-5
