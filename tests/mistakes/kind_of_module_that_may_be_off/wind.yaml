module: wind
kinds:
  weather:
