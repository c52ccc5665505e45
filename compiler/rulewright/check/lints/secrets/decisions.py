"""What a decision gives away. The chooser's options may depend on all that they can see, and on no more.

choose a card in hand of opponent       # the chooser would see the hand
require top of deck is a gem            # the move is offered or not
"""

from collections.abc import Sequence

from rulewright.check.lints.secrets.changes import ChangeReader
from rulewright.check.lints.secrets.flows import Flow, Key, Leak, Secrets, Use, blur, merge
from rulewright.diagnostics import Span
from rulewright.model.expressions import Selection
from rulewright.model.rules import Routine
from rulewright.model.statements import Choose, ChooseSeveral, DoAction, Head, Let, Pay, Step


class DecisionReader(ChangeReader):
    def _read_head(self, head: Head, player: Key, is_asked: bool) -> None:
        if is_asked or any(isinstance(step, Choose) for step in head):
            self._read_options(head, player)
        else:
            for step in head:
                self._leak(self.read_step(step), Use.TESTED, step.span)
        self._raise_payments(head)

    def _read_action_head(self, action: Routine, extras: Sequence[DoAction]) -> None:
        """`extras` are the lines that offer the action out of turn."""
        player, tested = action.player, self._read_steps(action.head, action.player)
        for clause in (*action.restrictions, *action.requirements):
            tested[clause.span] = self.read_clause(clause, player)
        for extra in extras:
            self.locals[extra.lease.player] = Flow(player)
            if extra.condition:
                tested[extra.condition.span] = self.read(extra.condition).secrets
        self._judge_tests(action.head, tested, player)
        self._raise_payments(action.head)

    def _read_options(self, head: Head, player: Key) -> None:
        self._judge_tests(head, self._read_steps(head, player), player)

    def _read_steps(self, head: Head, player: Key) -> dict[Span, Secrets]:
        """Offers each choice, and gives what the other steps depend on."""
        self.known.pause()
        tested: dict[Span, Secrets] = {}
        for step in head:
            tested[step.span] = self.read_step(step)
            if isinstance(step, Choose) and not step.is_blind:
                self._offer(step.selection, tested.pop(step.span), player)
        return tested

    def _judge_tests(self, head: Head, tested: dict[Span, Secrets], player: Key) -> None:
        # A value that a name or a choice works out leaves its reasons for whichever test fails next.
        named = merge(*(self._secrets_named_by(step) for step in head))
        for at, secrets in tested.items():
            self._leak(secrets, Use.OPTIONS, at, player)
            self._leak(named, Use.WITHHELD, at, player)
        for step in head:
            for amount, counter in step.costs if isinstance(step, Pay) else ():
                if counter.counter in self.zones.counters:
                    self._keep_secret(counter, self.read(amount).secrets, step.span)
                else:
                    secrets = merge(self.read(amount).secrets, self.read(counter).secrets)
                    self._leak(secrets, Use.COUNTED, step.span, about=counter.counter)

    def _raise_payments(self, head: Head) -> None:
        for pay in (step for step in head if isinstance(step, Pay)):
            for _, counter in pay.costs:
                self._raise_counter_event(counter)

    def _secrets_named_by(self, step: Step) -> Secrets:
        if isinstance(step, Choose):
            return self.read(step.selection.where).secrets
        return self.locals[step.local].secrets if isinstance(step, Let) else ()

    def _offer(self, selection: Selection, secrets: Secrets, chooser: Key) -> None:
        item = self.locals[selection.local]
        offered = self._offer_pieces(item, chooser, selection.source.span)
        self._leak(secrets, Use.WITHHELD if offered else Use.OPTIONS, selection.span, chooser)
        self.locals[selection.local] = item._replace(faces=blur(item.faces))

    def _choose_several(self, line: ChooseSeveral) -> list[Leak]:
        """Binds the line's names, and gives the leaks of a choice that chance makes."""
        selection, chooser, tests = line.selection, self.read(line.player).key, []
        items = self.select(selection)
        self._tell(line.number, Use.TOLD)
        if line.at_random:
            tests = self._leak(items.secrets, Use.TESTED, selection.span)
            self._rolled.add(line.chosen)
        else:
            self.known.pause()
            total = (line.total.amount, line.total.measure) if line.total else ()
            self._offer(selection, merge(items.secrets, *(self.read(e).secrets for e in total)), chooser)
            self._show(items, chooser)
        # How many were chosen is plain to see, but not how many others were on offer.
        self._bind_some_of(line.chosen, items._replace(secrets=()))
        self._bind_pronouns(line.pronouns, self.locals[line.chosen], among=items)
        return tests
