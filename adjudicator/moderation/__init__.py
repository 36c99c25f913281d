"""A moderator's rulings: reading them, and what they do to a game. Nothing here changes what it is given.

How a service uses it:

1. `reader.read_request(text, edition, mailed=...)` gives a `commands.Request`: typed `commands`, the `reason`, whether
   it says `apply` or `agree`, and `faults` by line. `writing.write_command` gives a command back as a line of text.
2. The service describes the game as a `docket.Docket`: its public record, and the secrets that judging needs.
3. `ruling.preview(request, docket)` gives an `Outcome` that shows no unrolled die and no standing order. It says what
   needs an `agree`: `changes_board`, `changes_dice` and `changes_result`. Until the ruling is applied and agreed to,
   show only this. `ruling.enact(request, docket)` gives the real one. Both raise `Refused`, with faults by line.
   `Outcome.told` and `Outcome.changes` describe it for people.
4. The service stores an enacted outcome in one transaction:
   - The first `kept` turns stand. Those after them are set aside, never deleted, and `turns` take their place. The last
     of these is the open turn, unless the game is won. If `turns` is empty, no turn has changed. A turn's `name` gives
     its key, its `amendments` go into `RecordedTurn.amendments`, and its `progress` is stored as the judge's is.
     Waivers, replaced results and edits in mid-turn travel inside `progress.submissions`.
   - `played`, after `allow` or `dice`, is one more ruling of the judge on the open turn, to be entered like any other.
   - `entry(author, time)`, unless it is None, goes into `Record.rulings` for good. It holds the turns that were set
     aside, so `Record.turns` lists only those that stand. `author` is a name: a record holds no address.
   - The commands that are `commands.ForService` are the service's to obey. After `End`, the record's `position` is
     the outcome's `after`, which names the winner unless it is a draw, and its `seed` is published.
5. Every turn that is opened later is named by `record.name_of_turn(start, rulings)`, so that no shown key serves again.

League play needs little more:

- `low-luck`, `no-research` and `real-dice` are options of every edition; `Edition.all_options` has them.
- `opening.with_bids(start, opening.read_bids(...))` puts bid turns before round 1. They are judged like any other, have
  `position.is_bid`, and are named `1/POWER/bid`. `opening.adopted` reads a position to start from.
- With real dice a turn stops at a `progress.question` whose `roll` is set. That one is for the moderator, who answers
  it with the command `dice 1 4 6`, which needs no reason.
"""
