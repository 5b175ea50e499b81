% Every reader has borrowed a book, and a borrowed book is not on the shelf. So some book is not.
tff(reader_type, type, reader: $tType).
tff(book_type, type, book: $tType).
tff(borrowed_type, type, borrowed: (reader * book) > $o).
tff(shelved_type, type, shelved: book > $o).
tff(all_borrow, axiom, ![R:reader]: ?[B:book]: borrowed(R,B)).
tff(taken_home, axiom, ![R:reader,B:book]: (borrowed(R,B) => ~ shelved(B))).
tff(gap_on_shelf, conjecture, ?[B:book]: ~ shelved(B)).
