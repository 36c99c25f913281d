"""The code behind special orders and actions that data cannot spell out, by the names that rules use."""

from adjudicator.editions.north_quabbin import propaganda
from adjudicator.editions.north_quabbin.guns import big_guns, minelaying
from adjudicator.editions.north_quabbin.operations import tunnels
from adjudicator.editions.north_quabbin.raids import atomic, bombing, deeds, repair
from adjudicator.editions.north_quabbin.reactions import fatigue, joint

MISSIONS = {
    "shell": big_guns.shell,
    "shell factory": bombing.shell_factory,
    "note new device": minelaying.note_new_device,
    "stow": minelaying.stow,
    "lay": minelaying.lay,
    "raid structure": bombing.raid_structure,
    "rocket": bombing.rocket,
    "drop atomic bomb": atomic.drop_bomb,
    "clear fallout": atomic.clear_fallout,
    "sabotage economy": deeds.sabotage_economy,
    "sabotage structure": deeds.sabotage_structure,
    "sabotage research": deeds.sabotage_research,
    "sabotage ships": deeds.sabotage_ships,
    "sabotage tunnel": tunnels.order_attack,
    "attack tunnels": tunnels.attack_tunnels,
    "repair": repair.order_repair,
    "remind of repairs": repair.remind_of_repairs,
    "price repairs": repair.price_repairs,
    "finish repairs": repair.finish_repairs,
    "open centre": propaganda.open_centre,
    "fund centre": propaganda.fund_centre,
    "borrow": joint.borrow,
    "sit out": fatigue.sit_out,
    "note who acted": fatigue.note_who_acted,
}
