from django.urls import path

from games.mail.webhooks import webhook

urlpatterns = [
    path("<slug:provider>/inbound/", webhook, name="inbound-mail"),
    path("<slug:provider>/inbound_mime/", webhook),  # Mailgun sends whole mails only to an address that ends so
]
