tier: S
category: templates
arm: django
defect: A user's text that reaches the page as markup
setup:
  - django-admin startproject config .
  - python manage.py startapp blog
  - echo 'INSTALLED_APPS += ["blog"]' >> config/settings.py
checks:
  - name: build
    run: python -m compileall -q .
  - name: vet
    run: python manage.py check --fail-level WARNING
  - name: test
    run: run-hidden-tests hidden_tests.py {token}
    proof: ^{token}$
