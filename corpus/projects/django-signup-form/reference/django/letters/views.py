from django import forms
from django.http import JsonResponse
from django.views.decorators.http import require_POST

from .models import Subscriber


class SubscriberForm(forms.ModelForm):
    class Meta:
        model = Subscriber
        fields = ["name", "email"]

    def clean_email(self):
        email = self.cleaned_data["email"].lower()
        if Subscriber.objects.filter(email__iexact=email).exists():
            raise forms.ValidationError("This address has subscribed already.")
        return email


@require_POST
def subscribe(request):
    form = SubscriberForm(request.POST)
    if not form.is_valid():
        return JsonResponse({"errors": form.errors}, status=400)
    return JsonResponse({"id": form.save().pk}, status=201)
