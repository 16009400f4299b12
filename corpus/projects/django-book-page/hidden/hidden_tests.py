from books.models import Book
from django.test import TestCase
from django.urls import reverse


class BookPage(TestCase):
    def test_a_book(self):
        book = Book.objects.create(title="Tides", year=1998)
        self.assertEqual(self.client.get(f"/books/{book.pk}/").json(), {"title": "Tides", "year": 1998})
        self.assertEqual(reverse("books:detail", args=[book.pk]), f"/books/{book.pk}/")

    def test_no_such_book(self):
        for path in ("/books/99/", "/books/tides/"):
            self.assertEqual(self.client.get(path).status_code, 404)

    def test_the_admin_stays(self):
        self.assertEqual(self.client.get("/admin/login/").status_code, 200)
