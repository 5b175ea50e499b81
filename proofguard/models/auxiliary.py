"""Tables for symbols that the problem lacks, where its own symbols are given in terms of them."""

from __future__ import annotations

from proofguard.models.tables import Table
from proover import ARROW, EQ, FUN, INDIVIDUAL, PRED, is_number, prefix, subnodes, symbol_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.models.reader import Part, Reader
    from proover import Node, Symbol


def needed_tables(reader: Reader, waiting: list[Part]) -> dict[Symbol, Table]:
    """Empty ones, for the ignored symbols that the model describes and that waiting parts use."""
    described = dict(reader.ignored)
    mentioned = []
    for _, part in waiting:
        body = prefix(part)[1]
        head = body.args[0] if body.kind == EQ else None
        if head and reader.is_foreign(head) and symbol_of(head) not in reader.ignored:
            if head.name[0] != '"' and not is_number(head.name):  # which name an element or nothing
                described[symbol_of(head)] = head, body.args[1]
            mentioned += [*head.args, body.args[1]]
        else:
            mentioned.append(body)
    used = {(node.name, len(node.args)) for node in subnodes(mentioned)}
    tables = [_table(reader, s, *entry) for s, entry in described.items() if s[1:] in used]
    return {table.symbol: table for table in tables if table and table.symbol not in reader.tables}


def _table(reader: Reader, symbol: Symbol, head: Node, value: Node | None) -> Table | None:
    """With no declaration, the sorts are read off one entry, or else they are $i."""
    kind, name, arity = symbol
    known, type_ = reader.domains.of_sort, reader.declared.get(name)
    if type_:
        sorts = type_.args if type_.kind == ARROW else (type_,)
        domains = list(map(known.get, sorts))
    else:
        domains = [reader.domain_of(each) or known.get(INDIVIDUAL) for each in head.args]
        result = value and reader.domain_of(value)
        domains.append(reader.domains.truth if kind == PRED else result or known.get(INDIVIDUAL))
    listed = [domain for domain in domains if domain]
    if not len(listed) == len(domains) == arity + 1:
        return None
    kind = PRED if listed[-1] is reader.domains.truth else FUN
    return Table((kind, name, arity), listed[:-1], listed[-1])
