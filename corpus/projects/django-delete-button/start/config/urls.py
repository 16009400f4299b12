from django.urls import path
from todo import views

urlpatterns = [
    path("items/", views.item_list),
    path("items/<int:number>/delete/", views.delete),
]
