"""Mirror & Fence: everything but the Discord interface, which is in `cogs`."""
