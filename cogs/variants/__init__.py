"""`/jinme variant`: rules under a name."""
