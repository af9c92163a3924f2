"""Pictures: a view and a look in, a picture with its alt text out."""
