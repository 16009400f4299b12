tier: M
category: migrations
arm: django
defect: A model changed without a migration
setup:
  - django-admin startproject config .
  - python manage.py startapp notes
  - echo 'INSTALLED_APPS += ["notes"]' >> config/settings.py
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
