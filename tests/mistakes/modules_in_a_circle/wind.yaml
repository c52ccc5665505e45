module: wind
requires: rain
