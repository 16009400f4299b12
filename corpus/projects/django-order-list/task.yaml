tier: M
category: queries
arm: django
defect: A query for each row of a list
setup:
  - django-admin startproject config .
  - python manage.py startapp shop
  - echo 'INSTALLED_APPS += ["shop"]' >> config/settings.py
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
