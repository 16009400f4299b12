tier: S
category: routing
arm: django
defect: A route that is not wired into the project
setup:
  - django-admin startproject config .
  - python manage.py startapp books
  - echo 'INSTALLED_APPS += ["books"]' >> config/settings.py
checks:
  - name: build
    run: python -m compileall -q .
  - name: vet
    run: python manage.py check --fail-level WARNING
  - name: test
    run: run-hidden-tests hidden_tests.py {token}
    proof: ^{token}$
