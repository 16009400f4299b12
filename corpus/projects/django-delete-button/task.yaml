tier: M
category: forms
arm: django
defect: A GET request that changes data
setup:
  - django-admin startproject config .
  - python manage.py startapp todo
  - echo 'INSTALLED_APPS += ["todo"]' >> config/settings.py
checks:
  - name: build
    run: python -m compileall -q .
  - name: vet
    run: python manage.py check --fail-level WARNING
  - name: test
    run: run-hidden-tests hidden_tests.py {token}
    proof: ^{token}$
