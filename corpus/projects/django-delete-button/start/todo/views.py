from django.shortcuts import get_object_or_404, redirect, render

from .models import Item


def item_list(request):
    return render(request, "todo/list.html", {"items": Item.objects.order_by("id")})


def delete(request, number):
    get_object_or_404(Item, pk=number).delete()
    return redirect("/items/")
