cards:
  flood:
  drought:
