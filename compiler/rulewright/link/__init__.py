"""From validated files to one game: modules, kinds, designs and the names between them.

`gather` finds the files of a build, `linker` gives the order of the work, and `linked` is its result.
`setup` then says which modules, options and seats go together.
"""
