# @package arm.django
language: Django
card:
  core: [Commands]
toolchain:
  install:
    - ["{pip}", install, --quiet, --no-deps, --only-binary, ":all:", --target, "{tools}",
       django==5.2.20, asgiref==3.14.0, sqlparse==0.6.1, tzdata==2026.6]
  find:
    stdlib: ["{python}", -I, -S, -c, "import os; print(os.path.dirname(os.__file__))"]
  version:
    - ["{python}", -ISB, -c, "import sys; sys.path[:0] = sys.argv[1:]; import django; print('Django', django.__version__)", "{framework}/.."]
    - ["{python}", --version]
  paths: ["{python}", "{tools}/asgiref", "{tools}/sqlparse"]
  exclude: ["{stdlib}/*-packages"]
  # Python's mimetypes opens each of these files that is there.
  reads: ["{stdlib}/..", "{tools}", "{framework}/..", /etc/mime.types, /etc/*/mime.types, /etc/*/conf/mime.types]
project:
  framework: "{tools}/django"
  # Your own clone of Django.
  checkout: null
  in_checkout: django
  programs:
    django-admin: ["{python}", -S, -m, django]
    python: ["{python}", -S]
    run-hidden-tests: ["{python}", -SP, "{arm}/hidden_tests.py"]
  ignore: ["*.pyc", db.sqlite3, .venv, venv, .pytest_cache]
  # What decides which tests run, or would stand in for Django or unittest.
  protect: [/manage.py, conftest.py, pytest.ini, sitecustomize.py, /django, /django.py, /unittest, /unittest.py]
env: {PYTHONPATH: "{framework}/..:{tools}", PYTHONHASHSEED: 0, PYTHONUTF8: 1, PYTHONDONTWRITEBYTECODE: 1}
limits: {cpu_seconds: 60}
patterns:
  memory: '^MemoryError\b'
  # Times, and the frames of Python and of Django.
  noise: [' in \d+\.\d+s$', '^  File "<[^"]*", .*\n(    .*\n)*', '^ +[~^]+\n']
  error_class: '(?m)^[\w.]*?(\w+(?:Error|Exception|Exist|Match))\b'
