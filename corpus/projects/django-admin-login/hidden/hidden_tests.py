from django.contrib.auth.models import User
from django.core.management import call_command
from django.test import Client, TestCase


class AdminLogin(TestCase):
    def test_a_new_superuser_can_log_in(self):
        call_command("createsuperuser", username="owner", email="owner@example.test", interactive=False, verbosity=0)
        user = User.objects.get()
        user.set_password("plum-42")
        user.save()
        page = self.client.post("/admin/login/?next=/admin/", {"username": "owner", "password": "plum-42"}, follow=True)
        self.assertContains(page, "Site administration")

    def test_a_login_without_its_token_is_refused(self):
        self.assertEqual(Client(enforce_csrf_checks=True).post("/admin/login/").status_code, 403)
