kind: part
title: nextval, which locks its sequence's page on every call
source: sequence.c, 13 and 18; the record's size and frequency from pg_waldump

constants:
  SEQ_LOG_VALS: 32
  SEQUENCES_CAN_BE_UNLOGGED: false
  FIRST_SEQUENCE_OID: 1 << 46
  MAX_NAMED_SEQUENCES: 1 << 20    # the sequences of serial keys come after these

routines:
  nextval(sequence): |
    LockRelationOid(FIRST_SEQUENCE_OID + sequence)
    page = hash FIRST_SEQUENCE_OID + sequence
    work next_value
    BufferAlloc(page)
    LockBuffer(page, EXCLUSIVE)
    MarkBufferDirty(page)
    logged_ahead = random SEQ_LOG_VALS + 1
    is_unlogged = relation.is_unlogged and relation.ascends and SEQUENCES_CAN_BE_UNLOGGED     # as its table is
    if logged_ahead == 0 and not is_unlogged:
      GetTopTransactionId         # so that the commit waits until this record is flushed
      XLogRecord(99)
    UnlockBuffer(page)
    ReleaseBuffer(page)
