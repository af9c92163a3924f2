"""What the bot knows of members and servers, and how it forgets them."""
