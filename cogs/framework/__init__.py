"""What every command and click is built on."""
