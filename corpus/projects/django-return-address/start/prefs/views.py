from django.http import HttpResponseRedirect
from django.views.decorators.http import require_POST


@require_POST
def theme(request):
    answer = HttpResponseRedirect("/")
    answer.set_cookie("theme", "dark" if request.POST.get("theme") == "dark" else "light")
    return answer
