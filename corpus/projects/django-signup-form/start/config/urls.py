from django.urls import path
from letters import views

urlpatterns = [
    path("subscribe/", views.subscribe),
]
