from django.http import JsonResponse

from .models import Note


def note_list(request):
    return JsonResponse({"titles": [note.title for note in Note.objects.filter(archived=False).order_by("id")]})
