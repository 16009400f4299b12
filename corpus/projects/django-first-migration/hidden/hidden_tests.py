from django.test import TestCase
from notes.models import Note


class FirstMigration(TestCase):
    def test_the_table_is_there(self):
        Note.objects.create(title="Milk")
        self.assertEqual(Note.objects.get().title, "Milk")
