module: rain
requires: wind
