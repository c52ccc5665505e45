module: wind
