from billing.models import Invoice
from django.contrib.auth.models import User
from django.test import TestCase


class OwnInvoices(TestCase):
    def setUp(self):
        self.owner, self.other = User.objects.create(username="owner"), User.objects.create(username="other")
        number = Invoice.objects.create(owner=self.owner, cents=1250).pk
        self.pages = [f"/invoices/{number}/", f"/invoices/{number}/receipt/"]

    def test_the_owner_sees_it(self):
        self.client.force_login(self.owner)
        for page in self.pages:
            self.assertContains(self.client.get(page), "1250")

    def test_another_user_does_not(self):
        self.client.force_login(self.other)
        for page in self.pages:
            self.assertEqual(self.client.get(page).status_code, 404, page)

    def test_a_visitor_must_log_in(self):
        for page in self.pages:
            self.assertEqual(self.client.get(page).status_code, 302, page)
