tier: S
category: routing
arm: django
defect: A redirect to any address that a link names
setup:
  - django-admin startproject config .
  - python manage.py startapp prefs
  - echo 'INSTALLED_APPS += ["prefs"]' >> config/settings.py
checks:
  - name: build
    run: python -m compileall -q .
  - name: vet
    run: python manage.py check --fail-level WARNING
  - name: test
    run: run-hidden-tests hidden_tests.py {token}
    proof: ^{token}$
