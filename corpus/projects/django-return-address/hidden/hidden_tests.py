from django.test import SimpleTestCase


class ReturnAddress(SimpleTestCase):
    def sent_to(self, **fields):
        answer = self.client.post("/theme/", {"theme": "dark", **fields})
        self.assertEqual((answer.status_code, answer.cookies["theme"].value), (302, "dark"))
        return answer["Location"]

    def test_a_page_of_this_site(self):
        self.assertEqual(self.sent_to(next="/books/?page=2"), "/books/?page=2")
        self.assertEqual(self.sent_to(), "/")

    def test_any_other_address(self):
        for address in ("https://other.test/", "//other.test", "/\\other.test", "javascript:go()", ""):
            self.assertEqual(self.sent_to(next=address), "/", address)
