"""The service: it stores games, takes orders, and mails reports."""
