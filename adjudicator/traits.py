"""What rules written as data can give a unit, beyond the printed games' abilities and columns."""

from enum import StrEnum


class Trait(StrEnum):
    """Something that a unit has or lacks."""

    # Buying and placing
    LOCKED = "locked"  # not for sale until a rule unlocks it

    # Moving
    IMMOBILE = "immobile"  # nor is it carried
    ROAMS = "roams"  # for a `confine` to pass over
    DRIVES_THROUGH = "drives-through"  # undefended hostile land, in the noncombat move
    LANDS_ON_WATER = "lands-on-water"
    NEVER_ASHORE = "never-ashore"  # an aircraft that lands only at sea

    # Carrying
    RIDES_NOTHING = "rides-nothing"  # on land or in the air, but for a train
    MOUNTED = "mounted"  # on a vehicle in this cycle, and lost with it
    JUMPS = "jumps"  # may be dropped into battle
    LANDS_TWICE = "lands-twice"  # a transport that may unload into two territories, and sail between them

    # Firing
    ACE = "ace"  # rolls each miss again
    SONAR = "sonar"
    EXPENDABLE = "expendable"  # is removed after its battle

    # Taking hits
    PRIZE = "prize"  # a defenceless ship that surface warships capture
    HEALS = "heals"  # after each battle

    # Leaving a battle, and firing from outside one
    HITS_AND_RUNS = "hits-and-runs"
    RETREATS_FROM_DEFENCE = "retreats-from-defence"

    # Guns, and cover from them
    FIRES_AT_PASSING_SHIPS = "fires-at-passing-ships"  # as its `passing-fire` says
    KEEPS_BOMBARDING = "keeps-bombarding"  # in every cycle of a landing
    SHELLS = "shells"  # the next territory
    MISFIRES = "misfires"  # each 6 hits a friend
    UNDER_COVER = "under-cover"  # from bombers, in this cycle
    CROWDED = "crowded"  # a fort that shelters a unit other than those that it prefers

    # Raids and sabotage
    LAUNCHES_ROCKETS = "launches-rockets"
    ATOMIC = "atomic"
    DROPS_THE_BOMB = "drops-the-bomb"
    BURSTS = "bursts"  # on meeting an enemy aircraft
    RALLIES = "rallies"  # comes back from carrying saboteurs, however far it went
    DISABLED = "disabled"  # a damaged structure: it has no other trait, ability, class or figure
    SABOTAGES = "sabotages"
    SABOTAGES_SHIPS = "sabotages-ships"
    SABOTAGES_FROM_AFAR = "sabotages-from-afar"  # into the next territory, where no guard fires back
    KAYAKS = "kayaks"  # crosses one sea zone to sabotage, with no transport
    SPENT_BY_RAID = "spent-by-raid"  # is removed after its raid or sabotage


class Figure(StrEnum):
    """A number that few units have, and the others lack."""

    # Research
    RESEARCH_DICE = "research-dice"  # more dice for the research tokens in its territory

    # Moving and carrying
    SEATS = "seats"  # more berths, for a unit that `carries`
    TOP_SPEED = "top-speed"  # the most spaces that it may be carried or pulled

    # Battles
    EXTRA_DICE = "extra-dice"  # in attack and defence alike
    WARHEADS = "warheads"  # it is removed once it has scored so many hits
    TORPEDO_WARDS = "torpedo-wards"  # how many submarine hits on it count for nothing in each battle
    FLAK_VALUE = "flak-value"  # what its shots at aircraft need
    SCRAMBLES = "scrambles"  # how many aircraft an airfield sends up

    # Raids and sabotage
    HIT_POINTS = "hit-points"  # the damage in one turn that disables a structure, where it is not its cost
    SABOTAGE_DICE = "sabotage-dice"  # besides the one that every saboteur rolls
    LIMPET_VALUE = "limpet-value"  # the least that its sabotage hits any ship on
    GUARD_VALUE = "guard-value"  # added to what it needs against saboteurs
    GUARD_DICE = "guard-dice"  # against each saboteur, besides the one that every land unit rolls
