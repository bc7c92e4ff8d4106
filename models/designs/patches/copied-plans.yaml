title: Dynamic SQL builds, copies and discards cached plans, as in 9.2.2
fate: a regression, shipped in 9.2.0 and fixed by one-shot plans in 9.2.3
source: commits e6faf910d7 and 94afbd5831. Private CPU time whose size is an input, not contention.

wrap:
  PlanDynamically: |
    inner
    work copy_plan
