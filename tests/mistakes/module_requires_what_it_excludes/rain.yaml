module: rain
requires: wind
excludes: wind
