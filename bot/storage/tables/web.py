"""Web accounts and what admins set."""
