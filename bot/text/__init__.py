"""Words: a view or a refusal, and a language, in; text out."""
