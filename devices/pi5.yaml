# A Raspberry Pi 5. Use it with --config, or copy it into your config.yaml.
# It leaves one core for audio. It has not been tried on the board.
threads: 3
recognition:
  beam: 3
