from django.http import JsonResponse
from django.views.decorators.http import require_POST

from .models import Subscriber


@require_POST
def subscribe(request):
    subscriber = Subscriber.objects.create(name=request.POST.get("name", ""), email=request.POST.get("email", ""))
    return JsonResponse({"id": subscriber.pk}, status=201)
