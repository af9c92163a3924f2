"""The search's compiled loops. Importing any of it loads numba, so only searching processes do.

Data is kept in NumPy records, which compiled functions share by pointer at no cost.
"""
