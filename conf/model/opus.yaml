defaults: [anthropic, _self_]
id: claude-opus-5-5
