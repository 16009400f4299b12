tier: S
category: scaffold
arm: django
setup:
  - django-admin startproject config .
checks:
  - name: build
    run: python -m compileall -q .
  - name: vet
    run: python manage.py check --fail-level WARNING
  - name: test
    run: run-hidden-tests hidden_tests.py {token}
    proof: ^{token}$
