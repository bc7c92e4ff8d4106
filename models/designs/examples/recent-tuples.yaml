title: Each scan also tests some tuples whose writers its snapshot cannot rule out
parameters:
  tuples: 0

wrap:
  ExecScan: |
    inner
    work tuple_check, tuples
    XidInMVCCSnapshot(tuples)
