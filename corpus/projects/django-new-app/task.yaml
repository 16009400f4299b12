tier: S
category: scaffold
arm: django
setup:
  - django-admin startproject config .
  - python manage.py startapp notes
  - echo 'INSTALLED_APPS += ["notes"]' >> config/settings.py
checks:
  - name: build
    run: python -m compileall -q .
  - name: vet
    run: python manage.py check --fail-level WARNING
  - name: test
    run: run-hidden-tests hidden_tests.py {token}
    proof: ^{token}$
