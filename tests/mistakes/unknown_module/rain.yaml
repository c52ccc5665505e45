module: rain
requires: wnid
