tier: M
category: forms
arm: django
defect: A form that skips validation
setup:
  - django-admin startproject config .
  - python manage.py startapp letters
  - echo 'INSTALLED_APPS += ["letters"]' >> config/settings.py
checks:
  - name: build
    run: python -m compileall -q .
  - name: vet
    run: python manage.py check --fail-level WARNING
  - name: migrations
    run: python manage.py makemigrations --check --dry-run
  - name: test
    run: run-hidden-tests hidden_tests.py {token}
    proof: ^{token}$
