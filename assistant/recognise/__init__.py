"""Speech to text: one encoder, a CTC head and an attention decoder."""
