from django.urls import path
from prefs import views

urlpatterns = [
    path("theme/", views.theme),
]
