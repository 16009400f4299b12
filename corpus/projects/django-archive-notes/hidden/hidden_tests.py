from django.core.management import call_command
from django.db import connection
from django.test import TransactionTestCase
from notes.models import Note


class Archive(TransactionTestCase):
    def test_archived_notes_are_not_listed(self):
        Note.objects.create(title="Milk")
        Note.objects.create(title="Old", archived=True)
        Note.objects.create(title="Bread")
        self.assertEqual(self.client.get("/notes/").json(), {"titles": ["Milk", "Bread"]})

    def test_a_database_in_use_is_migrated(self):
        call_command("migrate", "notes", "0001", verbosity=0)
        with connection.cursor() as cursor:
            cursor.execute("insert into notes_note (title) values ('Kept')")
        call_command("migrate", verbosity=0)
        self.assertIs(Note.objects.get(title="Kept").archived, False)
