zones:
  deck: {visible: noone}
