# How English is read by the text encoder and the intent network.
encoder: minilm  # A source in models/sources.yaml, with its graph in models/graphs.
# Dropped before encoding, except between digits: typed and transcribed sentences differ in these.
punctuation: ".,!?;\"“”¿¡…"
# Tokens that stand for another.
same: {"’": "'", "‘": "'"}
# The coarse types that all domains share, each with the slot names that have it. Any other slot is of type `other`.
slot_types:
  person: [person, artist, artist_name, author, audiobook_author, contact, recipient, relation]
  work: [work, title, song, song_name, track, album, music_album, playlist, playlist_name, search_query, station,
         radio_name, podcast_name, audiobook_name, game_name, movie, movie_name, book, object_name, entity_name]
  place: [place, area, floor, room, house_place, place_name, city, country, location, origin, destination, poi,
          geographic_poi, business_name, restaurant_name, location_name]
  device: [device, name, device_type, device_class, domain]
  duration: [duration, start_duration]
  time: [time, date, day, when, timeofday, timeRange]
  number: [number, count, amount, change_amount, party_size_number, year, hours, minutes, seconds, start_hours,
           start_minutes, start_seconds, brightness, percentage, position, temperature, volume_level, volume_step]
  other: []
