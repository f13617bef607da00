# A laptop. Use it with --config, or copy it into your config.yaml.
threads: 2
recognition:
  beam: 3
