module: stollen
comes_with: [baker, frost]
