language: fr
name: Enseignants
text: Un Arrondissement bien peuplé peut engager un Enseignant, qui étend la zone d’influence de l’École.

zones:
  staff_room: {name: salle des maîtres, text: "Là où votre Enseignant attend, hors du plateau."}

phases:
  early_hiring:
    name: Premier appel pour l’Enseignant
    text: Vous pouvez engager l’Enseignant avant que vos citoyens ne se déplacent.
  late_hiring:
    name: Dernier appel pour l’Enseignant
    text: Vous pouvez aussi engager l’Enseignant une fois vos nouveaux citoyens arrivés.
  payroll:
    name: Salaire de l’Enseignant
    text: >-
      Versez un salaire de {salary} $ à votre Enseignant, y compris au tour où vous l’engagez. Si vous ne le pouvez pas, il
      quitte le plateau, et vous pourrez le réengager dès le tour suivant. Les bâtiments agrandis gardent leur
      taille.

actions:
  hire: {name: Engager l’Enseignant, text: "Payez {hiring_fee} $ pour placer votre Enseignant dans votre École."}

rules:
  teacher_is_a_citizen:
    name: Un de vos citoyens
    text: L’Enseignant compte comme un citoyen de votre Arrondissement. Payez-le après avoir perçu tous vos revenus.
  teacher_needs_school:
    name: Il faut une École
    text: Vous ne pouvez pas engager l’Enseignant avant d’avoir construit votre École.
  teacher_needs_pupils:
    name: Il faut des élèves
    text: Il vous faut {class_size} citoyens dans votre Arrondissement pour engager l’Enseignant.
  teacher_stays:
    name: L’Enseignant reste
    text: L’Enseignant ne quitte jamais l’École pour un autre emplacement, et n’est jamais touriste.
  wider_school:
    name: Une École qui rayonne
    text: Tant que l’Enseignant s’y trouve, la zone d’influence de votre École s’étend de {teacher_reach} case de plus.
  teacher_survives: {name: L’Enseignant survit, text: La pollution ne tue jamais l’Enseignant.}

values:
  class_size: citoyens requis pour engager l’Enseignant
  hiring_fee: prix d’embauche de l’Enseignant
  salary: salaire de l’Enseignant
  teacher_reach: portée ajoutée par l’Enseignant

tokens:
  teacher: Enseignant

cards:
  tenure: {name: Titularisation, text: Terminez la partie avec votre Enseignant dans votre École.}

scenarios:
  the_rulebooks_teacher:
    text: >-
      La R1 n’est que sous la Mairie, et ne peut pas s’agrandir. L’Enseignant arrive, et l’École atteint aussi la R1.
      Sous deux Bâtiments Culturels, elle devient une R2.
