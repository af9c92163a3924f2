"""Getting any screen to Discord: payloads, pictures, error codes and retries."""
