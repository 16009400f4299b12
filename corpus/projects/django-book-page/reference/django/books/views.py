from django.http import JsonResponse
from django.shortcuts import get_object_or_404

from .models import Book


def detail(request, number):
    book = get_object_or_404(Book, pk=number)
    return JsonResponse({"title": book.title, "year": book.year})
