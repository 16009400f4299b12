tier: M
category: config
functions:
  - name: load_dotenv
    params:
      text: str
      env: Env
    returns: map[str]
