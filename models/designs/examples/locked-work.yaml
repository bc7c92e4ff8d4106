title: Assigning an XID does some more work under XidGenLock
parameters:
  amount: 2us

routines:
  WorkUnderLock: |
    work amount
  WorkBeforeLock: ""

wrap:
  PublishXid(new_xid): |
    WorkUnderLock
    inner
  AssignTransactionId: |
    WorkBeforeLock
    inner
