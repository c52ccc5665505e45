language: fr
name: Promesses Électorales
text: Les Promesses spéciales des autres modules, pour le jeu avancé.

rules:
  new_promises:
    name: Nouvelles Promesses
    text: >-
      Mélangez chaque nouvelle Promesse à la pile de sa difficulté. Dans le jeu avancé, les nouvelles Promesses
      spéciales rejoignent la pile spéciale.
  promises_follow_modules:
    name: Quelles Promesses ajouter
    text: >-
      Les Loisirs et les Pompes à Eau apportent eux-mêmes leurs Promesses ordinaires. Une Promesse spéciale n’entre en
      jeu qu’avec son propre module.
