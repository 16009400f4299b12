tier: S
category: server
arm: django
setup:
  - django-admin startproject config .
checks:
  - name: build
    run: python -m compileall -q .
  - name: vet
    run: python manage.py check --fail-level WARNING
  - name: serve
    run: python manage.py runserver --noreload 127.0.0.1:8000 >/dev/null & python fetch.py http://127.0.0.1:8000/
    proof: The install worked
    loopback: true
