def test_time_and_date(house):
    house.script("""
        what time is it -> It's 10 AM.
        what's the date -> It's Wednesday, March 3rd, 2027.
        and tomorrow? -> That's Thursday, March 4th, 2027.
        what year is it -> It's 2027.
        what day is the 4th of July -> That's Sunday, July 4th, 2027.
        what day was July 20th 1969 -> That was Sunday, July 20th, 1969.
        what's the date in three weeks -> That's Wednesday, March 24th, 2027.
        how many days until Christmas -> 297 days, until Saturday, December 25th.
        what day is it in 99999999999 days -> There is no such date.
    """)


def test_other_places(house):
    house.script("""
        what time is it in Tokyo -> It's 7 PM in Tokyo.
        and in New York? -> It's 5 AM in New York.
        what's the time in Sao Paulo -> It's 7 AM in Sao Paulo.
        what time is it in India -> It's 3:30 PM in India.
        what time is it in Portland Maine -> It's 5 AM in Portland Maine.
        what time is it in Narnia -> I don't know what time it is in Narnia.
        what's the time difference with California -> California is 8 hours behind.
        what time is 3 pm in Paris -> That's 4 PM in Paris.
    """)
    house.wait(6 * 3600)
    house.script("what time is it in Sydney -> It's 3 AM on Thursday in Sydney.")
