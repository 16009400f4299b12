from django.http import JsonResponse

from .models import Order


def order_list(request):
    rows = [
        {"customer": order.customer.name, "cents": sum(line.cents for line in order.lines.filter(cancelled=False))}
        for order in Order.objects.order_by("-id")
    ]
    return JsonResponse({"orders": rows})
