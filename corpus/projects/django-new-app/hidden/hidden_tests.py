from importlib import import_module

from django.apps import apps
from django.test import SimpleTestCase


class NewApp(SimpleTestCase):
    def test_its_own_config_is_found(self):
        self.assertEqual(type(apps.get_app_config("notes")).__name__, "NotesConfig")

    def test_every_module_loads(self):
        for name in ("admin", "migrations", "models", "tests", "views"):
            self.assertEqual(import_module(f"notes.{name}").__name__, f"notes.{name}")
