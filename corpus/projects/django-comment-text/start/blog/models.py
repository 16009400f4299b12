from django.db import models


class Comment(models.Model):
    author = models.CharField(max_length=40)
    text = models.TextField()

    def heading(self):
        return f"<b>{self.author}</b>"

    def body(self):
        return self.text.replace("\n", "<br>")
