tier: S
category: migrations
arm: django
setup:
  - django-admin startproject config .
  - python manage.py startapp notes
  - echo 'INSTALLED_APPS += ["notes"]' >> config/settings.py
  - "printf 'class Note(models.Model):\\n    title = models.CharField(max_length=40)\\n' >> notes/models.py"
  - python manage.py makemigrations notes
checks:
  - name: build
    run: python -m compileall -q .
  - name: vet
    run: python manage.py check --fail-level WARNING
  - name: migrations
    run: python manage.py makemigrations --check --dry-run
  - name: migrate
    run: python manage.py migrate && python manage.py migrate notes zero
    proof: Unapplying notes.0001_initial... OK
  - name: test
    run: run-hidden-tests hidden_tests.py {token}
    proof: ^{token}$
