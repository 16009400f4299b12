from importlib import import_module

from django.test import TestCase


class NewProject(TestCase):
    def test_both_server_entries_load(self):
        for entry in ("config.wsgi", "config.asgi"):
            self.assertTrue(callable(import_module(entry).application))

    def test_the_admin_asks_for_a_login(self):
        self.assertContains(self.client.get("/admin/", follow=True), "csrfmiddlewaretoken")
