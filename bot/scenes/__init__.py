"""What stands where, and in which colours, as data. Pillow and the web page both paint it."""
