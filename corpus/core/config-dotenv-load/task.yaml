tier: M
category: config
features: [parsing, maps, records, errors]
functions:
  - name: load_dotenv
    params:
      text: str
      env: Env
    returns: map[str]
