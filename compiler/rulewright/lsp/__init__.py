"""The language server. `server` speaks the protocol, and `workspace` keeps each pack's analysis current.

`outline` finds what a place in a YAML file is for. On those rest `completion`, `hover`, `colouring` and
`renaming`, which count lines and columns as the compiler does. `texts` converts to the editor's way.
"""
