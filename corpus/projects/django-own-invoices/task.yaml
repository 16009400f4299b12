tier: M
category: auth
arm: django
defect: A view that serves another user's object
setup:
  - django-admin startproject config .
  - python manage.py startapp billing
  - echo 'INSTALLED_APPS += ["billing"]' >> config/settings.py
checks:
  - name: build
    run: python -m compileall -q .
  - name: vet
    run: python manage.py check --fail-level WARNING
  - name: test
    run: run-hidden-tests hidden_tests.py {token}
    proof: ^{token}$
