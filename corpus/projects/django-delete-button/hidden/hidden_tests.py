from html.parser import HTMLParser

from django.test import Client, TestCase
from todo.models import Item


class Forms(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.methods, self.targets, self.fields = [], [], {}
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self.methods.append(given.get("method", "get").lower())
        if tag == "input" and "name" in given:
            self.fields[given["name"]] = given.get("value", "")
        self.targets += [given[name] for name in ("action", "formaction") if name in given]


class DeleteButton(TestCase):
    def setUp(self):
        self.client = Client(enforce_csrf_checks=True)
        self.path = f"/items/{Item.objects.create(title='Milk').pk}/delete/"

    def test_fetching_or_forging_deletes_nothing(self):
        self.assertEqual(self.client.get(self.path).status_code, 405)
        self.assertEqual(self.client.post(self.path).status_code, 403)
        self.assertEqual(Item.objects.count(), 1)

    def test_the_list_has_a_form_that_works(self):
        forms = Forms(self.client.get("/items/").content.decode())
        self.assertIn("post", forms.methods)
        self.assertIn(self.path, forms.targets)
        self.assertRedirects(self.client.post(self.path, forms.fields), "/items/")
        self.assertEqual(Item.objects.count(), 0)
