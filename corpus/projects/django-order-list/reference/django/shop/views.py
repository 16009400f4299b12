from django.db.models import Q, Sum
from django.http import JsonResponse

from .models import Order


def order_list(request):
    total = Sum("lines__cents", filter=Q(lines__cancelled=False), default=0)
    orders = Order.objects.select_related("customer").annotate(cents=total).order_by("-id")
    return JsonResponse({"orders": [{"customer": order.customer.name, "cents": order.cents} for order in orders]})
