from django.http import HttpResponseRedirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST


@require_POST
def theme(request):
    wanted = request.POST.get("next", "")
    answer = HttpResponseRedirect(wanted if url_has_allowed_host_and_scheme(wanted, request.get_host()) else "/")
    answer.set_cookie("theme", "dark" if request.POST.get("theme") == "dark" else "light")
    return answer
