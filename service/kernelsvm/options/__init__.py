"""Options, each declared once. The API's schemas, the commands' flags and the checks all follow from these.

Nothing here imports a library, so that `kernelsvm --help` answers at once.
"""
