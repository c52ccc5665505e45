format: 1
module: teachers
name: Teachers
text: A well-populated borough can hire a teacher, who widens the School's influence.
color: "#8e44ad"
source: {status: rulebook, ref: Summer rulebook}

zones:
  staff_room: {name: staff room, text: Where your teacher waits off the board., per: player}

tokens:
  teacher:
    kind: citizen
    name: teacher
    starts_in: staff_room
    icon: book
    sources: {waste: {status: ruling, note: It pollutes like any citizen.}}

values:
  class_size: {is: 10, name: citizens needed to hire the teacher}
  hiring_fee: {is: 5, name: price of hiring the teacher}
  salary: {is: 1, name: teacher's salary}
  teacher_reach: {is: 1, name: teacher's extra reach}

actions:
  hire:
    name: Hire the teacher
    text: Pay ${hiring_fee} to put your teacher in your School.
    during: [early_hiring, optional_moves, late_hiring]
    effect: |
      require staff_room is not empty
      pay hiring_fee money
      move staff_room to first school in borough

phases:
  early_hiring:
    name: First call for the teacher
    text: You can hire the teacher before your citizens move.
    source: &timing {status: ruling, note: The rulebook names the phase but not the moment within it.}
    before: required_moves
    effect: |
      if restless is not empty and size of population >= class_size
          and staff_room is not empty and borough holds a school:
        may take an action
  late_hiring:
    name: Last call for the teacher
    text: You can also hire the teacher once your new citizens have arrived.
    source: *timing
    after: moving_in
    per: player
    effect: |
      if staff_room is not empty and borough holds a school: may take an action
  payroll:
    name: Pay the teacher
    text: >-
      Pay ${salary} for your teacher, in the round that you hire it too. If you can't, it leaves the board until you
      hire it anew in a later round. Buildings that have grown don't shrink.
    after: industry
    per: player
    effect: |
      for each teacher in population:
        pay salary money or else move teacher to staff_room

rules:
  teacher_needs_school:
    name: The teacher needs a School
    text: You can't hire the teacher before you have built your School.
    effect: forbid hire if no school in borough
  teacher_needs_pupils:
    name: The teacher needs pupils
    text: You need {class_size} citizens in your borough to hire the teacher.
    effect: forbid hire if size of population < class_size
  teacher_stays:
    name: The teacher stays
    text: The teacher never leaves the School for another spot, and is never a tourist.
    effect: |
      forbid unsettled of teacher
      forbid walk if citizen is a teacher
  wider_school:
    name: A wider School
    text: While the teacher is there, your School's influence reaches {teacher_reach} cell further.
    about: building
    effect: increase reach of school by teacher_reach if school holds a teacher
  teacher_is_a_citizen:
    name: One of your citizens
    text: The teacher counts as a citizen of your borough, and is paid once you have had all your income.
    source: ruling
    about: payroll
  teacher_survives:
    name: The teacher survives
    text: Pollution never kills the teacher.
    about: dying
    effect: forbid mortal of teacher

cards:
  tenure:
    kind: special_promise
    name: Tenure
    with: [promises]
    text: End the game with your teacher in your School.
    kept: population holds a teacher
    sources: {name: assumed, worth: assumed}

checks:
  one_teacher: {text: Each player has one teacher., that: copies of teacher is 1}
