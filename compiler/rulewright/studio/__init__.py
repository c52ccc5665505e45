"""A local web page that shows a pack as it is being edited: its problems, its pieces, and a game of it.

`project` reloads the pack when `watching` sees a save. A good load is a `build`, and an `edition` is a build
with some modules on, in one language. `table` keeps one game going across builds. `app` answers the page in
`static`, behind `guard`. Nothing is drawn or compiled until the page asks for it.
"""
