from blog.models import Comment
from django.test import TestCase


class CommentText(TestCase):
    def page(self, author, text):
        Comment.objects.create(author=author, text=text)
        return self.client.get("/comments/").content.decode()

    def test_text_stays_text(self):
        self.assertIn("&lt;script&gt;go()&lt;/script&gt; &amp; more", self.page("R", "<script>go()</script> & more"))

    def test_a_name_stays_text(self):
        self.assertIn("<b>&lt;i&gt;R</b>", self.page("<i>R", "Hello"))

    def test_line_ends_are_kept(self):
        self.assertRegex(self.page("R", "one\ntwo"), r"one\s*<br>\s*two")
