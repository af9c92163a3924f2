"""The real bot in a simulated server, shown in a browser page. It never contacts Discord."""

from bot.demo.session import run_demo

__all__ = ["run_demo"]
