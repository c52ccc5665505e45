format: 1
module: landmarks
name: Landmarks
text: The Statue of Liberty and the Golden Gate Bridge stand in the sea, and draw visitors.
color: "#b7791f"
requires: [beach]
source: {status: rulebook, ref: Summer rulebook, section: Real buildings}

kinds:
  landmark:
    is: building
    name: landmark
    color: "#e0b050"
    icon: gem
    sources: {cultural: {status: ruling, note: Landmarks aren't cultural.}}
    fields:
      magnet: {type: action_card, name: card that draws visitors}
      unique: {default: yes}
      restful: {default: yes}

tiles:
  statue:
    {kind: landmark, name: Statue of Liberty, shape: XX/XX, afloat: 4, materials: {metal: 2}, spots: 4,
     magnet: engineer, count: 4}
  bridge:
    {kind: landmark, name: Golden Gate Bridge, shape: XXXX, afloat: 3, materials: {metal: 2}, spots: 4,
     magnet: architect, count: 4,
     sources: {spots: &as_statue {status: ruling, note: The rulebook says so of the Statue.}, restful: *as_statue}}

values:
  landmark_steps: {is: 2, name: council steps for a landmark}

rules:
  landmark_fame:
    name: Fame
    text: >-
      When you build a landmark, take {landmark_steps} council steps, with one disc or shared between two. Each must be
      in the Economy or the Tourism row, and gives its bonus.
    effect: |
      after build if building is a landmark:
        repeat landmark_steps times:
          choose a track where track is economy or track is tourism:
            choose a column in next_columns of track
            advance on track to column
          or else: do nothing
  free_steps:
    name: Free steps
    text: A landmark's steps cost nothing. If neither disc can move in those rows, you go without.
    source: ruling
    about: building
  landmark_visitors:
    name: Visitors
    text: >-
      Whenever you take the Engineer, put a visitor from the common supply on your Statue, and with the Architect, on
      your Bridge. Visitors may stay, or move anywhere from that round on.
    effect: |
      after pick:
        for each landmark in borough where card is magnet of landmark: bring a citizen from supply to landmark

cards:
  lady_liberty:
    {kind: special_promise, name: Lady Liberty, with: [promises], text: Build your Statue of Liberty.,
     kept: borough holds a statue, source: assumed}
  golden_gate:
    {kind: special_promise, name: Golden Gate, with: [promises], text: Build your Golden Gate Bridge.,
     kept: borough holds a bridge, source: assumed}

checks:
  landmarks_for_all:
    text: Each of the four players has a Statue and a Bridge.
    that: copies of statue is 4 and copies of bridge is 4
  on_the_water:
    text: The Statue lies wholly on water, and the Bridge has one cell on land.
    that: afloat of statue is size of shape of statue and afloat of bridge is size of shape of bridge - 1
  landmark_sizes:
    text: The Statue and the Bridge have four cells each, and the Statue holds four visitors.
    that: size of shape of statue is 4 and size of shape of bridge is 4 and spots of statue is 4
  two_promises:
    text: Two special promises come with the landmarks.
    with: [promises]
    that: (count of special_promises in designs) is 2
