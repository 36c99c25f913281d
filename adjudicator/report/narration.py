"""Each event in a sentence."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from adjudicator import events as event
from adjudicator.edition import Edition
from adjudicator.names import Power
from adjudicator.units import Stack, merged
from adjudicator.wording import counted, sentence, series

_MOVES: dict[event.Manner, str] = {
    "move": "{units} from {origin}{via} to {destination}",
    "raid": "{units} from {origin}{via} to raid {destination}",
    "escort": "{units} from {origin}{via} to escort the raid on {destination}",
    "voyage": "{units} by sea from {origin}{via} to {destination}",
    "ride": "{units} carried from {origin}{via} to {destination}",
    "load": "{units} loaded from {origin} in {destination}",
    "unload": "{units} unloading from {origin} into {destination}",
    "land": "{units} from {origin}{via} to land in {destination}",
    "return": "{units} flew back from {origin} to {destination}",
    "divert": "{units}, stranded in {origin}, landed in {destination}",
}
_CONTROL = {
    "capture": "{new} captured {space}{loser}",
    "liberation": "{space} was liberated{loser} for {new}",
    "contest": "{space} is contested",
    "mobilisation": "{space} joined {new}",
    "restoration": "{space} went back from {old} to {new}",
}
_LOST = {
    "spent": " in striking home",
    "single use": ", being good for one battle",
    "shot down": " with the aircraft",
    "carrier sunk": " with the carrier",
    "defenceless": " without dice, being defenceless",
    "mines": " to mines",
    "misfire": " to a misfire",
    "coastal guns": " to coastal guns",
    "torpedoes": " to torpedoes",
    "atomic bomb": " to the atomic bomb",
    "sabotage": " to sabotage",
    "surrender": " by surrender",
}
_DISBANDED = {
    "exchanged": "{units} in {space} went in exchange",
    "left behind": "{units} could not be taken along from {space}: lost",
    "razed": "{units} fell with {space}",
    "shot down": "{units} over {space}: shot down",
    "spent": "{units} in {space}: used up",
    "sunk on the way": "{units} bound for {space}: sunk on the way",
}
_WITHOUT_BATTLE = (
    "coastal guns",
    "torpedoes",
    "mines",
    "rocket",
    "submarine warfare",
)  # fire that has no attacker and no defender
_PAYMENTS = {
    "retirement": "The {ipcs} of {power} went back to the bank",
    "research": "{power} spent {ipcs} on research",
    "neutrality": "{power} paid {ipcs} for violating the neutrality of {space}",
    "capital": "{power} lost {ipcs} to the bank with its capital",
    "bombing": "The raid on {space} cost {power} {ipcs}",
    "sabotage": "The sabotage in {space} cost {power} {ipcs}",
    "rocket": "The rocket on {space} cost {power} {ipcs}",
}


class Narrator:
    """Tells of one power's turn. Its own units go without its name."""

    def __init__(self, edition: Edition, power: Power | None) -> None:
        self.edition, self.power = edition, power
        self._rank = {kind: rank for rank, kind in enumerate(edition.units)}

    def units(self, stacks: Iterable[Stack], owner: Power | None = None) -> str:
        """'2 infantry, 1 tank; 1 fighter (Japan)', where `owner` goes without saying."""
        owner = owner or self.power
        by_power: dict[Power, list[str]] = {}
        for stack in sorted(stacks, key=lambda stack: (stack.power != owner, self._rank[stack.unit])):
            by_power.setdefault(stack.power, []).append(self._stack(stack))
        groups = (", ".join(told) + ("" if power == owner else f" ({power})") for power, told in by_power.items())
        return "; ".join(groups) or "nothing"

    def _stack(self, stack: Stack) -> str:
        unit = self.edition.units[stack.unit]
        text = " ".join([str(stack.count), *stack.tokens, unit.name if stack.count == 1 else unit.many])
        text += f" with {stack.damage} damage" if stack.damage else ""
        return text + (f" [{self.units(stack.cargo, stack.power)}]" if stack.cargo else "")

    def tell(self, happened: event.AnyEvent) -> str:
        return sentence(self._on_the_board(happened) or self._in_the_treasury(happened) or self._in_battle(happened))

    def raised(self, placed: Sequence[event.Placed]) -> str:
        """In one sentence, what one rule gave in many places."""
        units = merged(replace(stack, power=placed[0].units[0].power) for each in placed for stack in each.units)
        spaces = series(dict.fromkeys(each.space for each in placed))
        return sentence(f"{self._credit(placed[0])}{self.units(units, units[0].power)} came to {spaces}")

    def _credit(self, happened: event.AnyEvent) -> str:
        """The name of its rule, if that is written as data."""
        rule = self.edition.rulebook.rules.get(happened.rule) if self.edition.rulebook else None
        return f"{rule.name}: " if rule else ""

    def _on_the_board(self, happened: event.AnyEvent) -> str | None:
        match happened:
            case event.Moved(units, path, manner):
                form = _MOVES[manner] if len(path) > 1 else "{units} landed in {origin}"
                via = f" via {', '.join(path[1:-1])}" if len(path) > 2 else ""
                return self._credit(happened) + form.format(
                    units=self.units(units), origin=path[0], via=via, destination=path[-1]
                )
            case event.ControlChanged(space, old, new):
                form = _CONTROL.get(happened.rule, "{space} passed from {old} to {new}")
                return self._credit(happened) + form.format(
                    space=space, old=old or "nobody", new=new or "nobody", loser=f" from {old}" if old else ""
                )
            case event.Crashed(space, units):
                return f"{self.units(units)} in {space} had nowhere to land: lost"
            case event.Placed(space, units):
                if happened.rule == "mobilisation":
                    return f"{space} mobilised {self.units(units)}"
                if credit := self._credit(happened):
                    return f"{credit}{units[0].power} raised {self.units(units, units[0].power)} in {space}"
                return f"Placed {self.units(units)} in {space}"
            case event.Mended(space, units):
                return f"Repaired {self.units(units)} in {space}"
            case event.Disbanded(space, units):
                form = _DISBANDED.get(happened.rule, "{units} in {space} left the board ({rule})")
                return form.format(units=self.units(units), space=space, rule=happened.rule)
            case event.Proclaimed(_, news) | event.Noted(news):
                return news
            case event.Referred(power, name, space):
                return f"{power} invoked {name}{f' in {space}' if space else ''}, which is for the moderator to rule on"
            case event.Won(side, reason):
                return f"The {side} won the game with {reason}"
        return None

    def _in_the_treasury(self, happened: event.AnyEvent) -> str | None:
        match happened:
            case event.Bought(units, cost):
                return f"Bought {self.units(units)} for {counted(cost, 'IPC')}"
            case event.Repaired(space, points):
                return f"Repaired {points} damage in {space}"
            case event.Plundered(victim, ipcs, by):
                return f"{by} took {counted(ipcs, 'IPC')} with the capital of {victim}"
            case event.Refunded(units, ipcs):
                fate = f"{counted(ipcs, 'IPC')} refunded" if ipcs else "lost, with no refund"
                return f"No space could take {self.units(units)}: {fate}"
            case event.Paid(power, ipcs, space):
                form = _PAYMENTS.get(happened.rule, "{power} paid {ipcs}")
                return self._credit(happened) + form.format(power=power, ipcs=counted(ipcs, "IPC"), space=space)
            case event.Received(power, ipcs):
                return f"{self._credit(happened)}{power} gained {counted(ipcs, 'IPC')}"
            case event.Rolled(label, faces):
                return f"The {happened.rule} dice were {' '.join(map(str, faces))} [{label}]"
            case event.Developed(technology):
                return f"{self.power} developed {technology.replace('-', ' ')}"
            case event.Collected(ipcs, treasury, rule="bid"):
                return f"{self.power} kept {counted(ipcs, 'IPC')} of its bid, and has {treasury}"
            case event.Collected(ipcs, treasury):
                income = "nothing without its capital" if happened.rule == "capital" else counted(ipcs, "IPC")
                return f"{self.power} collected {income}, and has {treasury}"
        return None

    def _in_battle(self, happened: event.AnyEvent) -> str:
        match happened:
            case event.BattleBegan(space, attackers, raid=raid):
                verb = "raided" if raid else "attacked"
                return f"{self.units(attackers)} {verb} {space}, held by {self.units(happened.garrison)}"
            case event.Fired(shots=shots):
                faces = " ".join(str(face) for each in shots for face in each.faces)
                return self.caption(happened) + (f", on {faces} [{happened.label}]" if faces else "")
            case event.Casualties(_, _, role, lost, damaged):
                how = (
                    f" on the {happened.rule.removesuffix(', second gun')}"
                    if happened.rule.startswith("flyover")
                    else _LOST.get(happened.rule.partition(" after ")[0], "")
                )
                parts = [f"lost {self.units(lost)}{how}"] if lost else []
                parts += [f"now has {self.units(damaged)}"] if damaged else []
                return f"The {role} {series(parts)}"
            case event.Withdrew(_, _, role, units, to):
                left = "retreated" if to else "broke off"
                ashore = all(self.edition.units[stack.unit].domain == "land" for stack in units)
                verb = {"submerge": "slipped away" if ashore else "submerged", "withdraw": "withdrew"}.get(
                    happened.rule, left
                )
                return f"The {role}'s {self.units(units)} {verb}" + (f" to {to}" if to else "")
            case event.Absorbed(_, hits):
                return f"The attacker's {happened.rule} absorbed {counted(hits, 'hit')}"
            case event.Bombed(space, points, total):
                return f"The factory in {space} took {points} damage, and now has {total}"
            case event.Overruled(_, restored, lost):
                parts = [f"restored {self.units(restored)}"] if restored else []
                parts += [f"removed {self.units(lost)}"] if lost else []
                return f"The moderator replaced the result, and {series(parts) or 'kept its survivors'}"
            case event.BattleEnded():
                return self.outcome(happened)
        raise AssertionError(f"{type(happened).__name__} has no narration")

    def caption(self, fired: event.Fired) -> str:
        who = fired.role.capitalize() + ("" if fired.rule == "fire" else f", {fired.rule}")
        if fired.rule in _WITHOUT_BATTLE:
            who = fired.rule.capitalize()
        if fired.certain:
            return f"{who}: {counted(fired.score, 'hit')} ({fired.certain} by low luck)"
        return f"{who}: " + (f"{fired.score} in all" if fired.shots[0].need is None else counted(fired.score, "hit"))

    def outcome(self, ended: event.BattleEnded) -> str:
        attackers, defenders = self.units(ended.attackers), self.units(ended.defenders)
        return {
            "won": f"{self.power} won with {attackers} left",
            "lost": f"The attack failed against {defenders}",
            "retreated": f"{self.power} broke off with {attackers}, leaving {defenders}",
            "stalemate": f"The fighting stopped with {attackers} left, against {defenders}",
            "annihilation": "Neither side had a unit left to fight with",
            "raided": f"The raid ended with {attackers} left",
        }[ended.outcome]
