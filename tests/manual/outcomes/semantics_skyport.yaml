# What semantics.md says that its cards do. Each card is named after its section.
scenarios:
  the_hangar_is_doubled_decreased_and_limited:
    given: create several_modifiers_on_one_figure_1 in table
    expect: cost of hangar is 8
