"""The bot under load, beside a bare client. Run: python -m benchmarks.load"""
