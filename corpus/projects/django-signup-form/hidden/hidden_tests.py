from django.test import TestCase
from letters.models import Subscriber


class Subscribe(TestCase):
    def refused(self, field, **data):
        before = Subscriber.objects.count()
        answer = self.client.post("/subscribe/", data)
        self.assertEqual(answer.status_code, 400)
        self.assertEqual(list(answer.json()["errors"]), [field])
        self.assertIsInstance(answer.json()["errors"][field], list)
        self.assertEqual(Subscriber.objects.count(), before)

    def test_a_good_one_is_stored_in_lower_case(self):
        self.assertEqual(self.client.post("/subscribe/", {"name": "R", "email": "R@Example.test"}).status_code, 201)
        self.assertEqual(Subscriber.objects.get().email, "r@example.test")

    def test_bad_fields(self):
        self.refused("name", name="  ", email="r@example.test")
        self.refused("email", name="R", email="r at example")
        self.refused("email", name="R")

    def test_an_address_twice(self):
        Subscriber.objects.create(name="R", email="Reader@example.test")
        self.refused("email", name="S", email="READER@example.test")
