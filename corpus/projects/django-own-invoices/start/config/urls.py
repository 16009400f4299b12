from billing import views
from django.urls import path

urlpatterns = [
    path("invoices/<int:number>/", views.detail),
    path("invoices/<int:number>/receipt/", views.receipt),
]
