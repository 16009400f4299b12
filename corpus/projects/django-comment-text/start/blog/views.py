from django.shortcuts import render

from .models import Comment


def comments(request):
    return render(request, "blog/comments.html", {"comments": Comment.objects.order_by("id")})
