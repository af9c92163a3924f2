"""What Discord's gateway tells the bot unasked."""
