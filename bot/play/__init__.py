"""All that a front end may ask or do. Nothing here knows of Discord, or of the web."""
