title: Each backend keeps a copy of a btree's root, and only checks that it is current
structs:
  RootVersions: {size: 64, count: 64}
fields:
  rootVersion: {in: RootVersions, offset: 0}

replace:
  # No pin and no lock. The model's roots never change, so no copy is ever made anew.
  _bt_getroot: |
    root = index_root btree.index
    read rootVersion[root]
    work page_search
