from django.db import connection
from django.test import TestCase
from django.test.utils import CaptureQueriesContext
from shop.models import Customer, Order


def order(name, *lines):
    made = Order.objects.create(customer=Customer.objects.create(name=name))
    for cents, cancelled in lines:
        made.lines.create(cents=cents, cancelled=cancelled)


class OrderList(TestCase):
    def test_the_answer_is_as_before(self):
        order("Mill", (300, False), (300, False), (50, True))
        order("Forge")
        order("Dairy", (70, True))
        rows = [(row["customer"], row["cents"]) for row in self.client.get("/orders/").json()["orders"]]
        self.assertEqual(rows, [("Dairy", 0), ("Forge", 0), ("Mill", 600)])

    def test_few_queries(self):
        for number in range(12):
            order(f"Shop {number}", (100, False))
        with CaptureQueriesContext(connection) as queries:
            self.assertEqual(len(self.client.get("/orders/").json()["orders"]), 12)
        self.assertLessEqual(len(queries), 3)
