from django.contrib.auth.decorators import login_required
from django.http import JsonResponse
from django.shortcuts import get_object_or_404

from .models import Invoice


@login_required
def detail(request, number):
    return JsonResponse({"cents": get_object_or_404(Invoice, pk=number).cents})


@login_required
def receipt(request, number):
    invoice = get_object_or_404(Invoice, pk=number)
    return JsonResponse({"text": f"Received {invoice.cents} cents from {invoice.owner.username}"})
