format: 1
module: workers
name: Workers
text: The Harbor brings a worker, who makes more in a factory, and pollutes more.
color: "#d35400"
source: {status: rulebook, ref: Summer rulebook}

zones:
  quay: {name: quay, text: Where your worker waits off the board., per: player}

tokens:
  worker:
    kind: citizen
    name: worker
    starts_in: quay
    waste: 2
    icon: hammer
    sources: {waste: {status: ruling, note: "The rulebook's figure, taken to replace a citizen's own."}}

values:
  worker_output: {is: 2, name: worker's output}

rules:
  worker_arrives:
    name: The worker arrives
    text: Building your Harbor puts your worker there at once. It moves from that round on.
    about: building
    effect: |
      after construct if plan is a port: move quay to top of borough
  worker_stays_local:
    name: The worker's job
    text: The worker moves only to factories of its own borough.
    effect: forbid walk if citizen is a worker and not (building is a factory and holder of building is player)
  worker_waits:
    name: No job for the worker
    text: With no factory spot to go to, the worker stays in the Harbor, or goes back there.
    source: {status: ruling, note: The rulebook only says that it stays.}
    about: required_moves
    effect: |
      instead of send_back if citizen is a worker:
        lift citizen
        move citizen to first port in borough
        set moved of citizen to yes
  worker_produces:
    name: The worker's output
    text: The worker makes {worker_output} of its spot's material. Store each in any Warehouse or in City Hall.
    about: industry
    effect: replace output of worker with worker_output
  worker_is_a_citizen:
    name: A citizen like any other
    text: The worker counts as a citizen of your borough, and what it makes is lost if it doesn't fit.
    source: ruling
    about: industry
  worker_pollutes:
    name: The worker pollutes
    text: While it is in your borough, even in the Harbor, the worker adds {waste of worker} pollution a round.
    about: measuring
  worker_dies_first:
    name: The worker dies first
    text: When pollution kills, the worker is the first to die.
    about: dying
    effect: forbid mortal of citizen if citizen is not a worker and population holds a worker
  worker_never_returns:
    name: Gone for good
    text: A dead worker never returns.
    source: ruling
    about: dying

cards:
  worked_to_death:
    kind: special_promise
    name: Worked to death
    with: [promises]
    text: End the game with your worker dead.
    kept: cemetery holds a worker
    sources: {name: assumed, worth: assumed}

checks:
  one_worker: {text: Each player has one worker., that: copies of worker is 1}
