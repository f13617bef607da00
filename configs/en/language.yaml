# How English is heard and spoken.
