def test_a_shopping_list(house):
    house.script("""
        add milk, eggs and some bread to my shopping list -> Added milk, eggs and bread to your shopping list.
        and butter -> Added butter to your shopping list.
        we're out of milk -> Your shopping list already has milk.
        take eggs and jam off the list -> Took eggs off your shopping list. Your shopping list doesn't have jam.
        is butter on the shopping list -> Yes, your shopping list has butter.
    """)
    house.restart()
    assert house.conversation.ask("what's on my shopping list").answers == ["milk", "bread", "butter"]
    house.script("""
        clear my shopping list -> Clear all 3 items from your shopping list?
        yes -> Your shopping list is cleared.
        read my shopping list -> Your shopping list is empty.
        undo that -> I've undone that.
        what's on the list -> Your shopping list has 3 items: milk, bread and butter.
    """)


def test_other_lists(house):
    house.script("""
        put call Mum and Dad on my to-do list -> Added call Mum and Dad to your to-do list.
        add something to my packing list -> What shall I add?
        socks -> Added socks to your packing list.
        what lists do I have -> You have 2 lists: to-do and packing.
        read the list -> Which list: to-do or packing?
        packing -> Your packing list has one item: socks.
        what's on my wish list -> You have no wish list.
        mark call Mum and Dad as done -> Took call Mum and Dad off your to-do list.
        create a list called books -> I've started a books list.
    """)


def test_an_item_stays_text(house):
    item = "x'); DROP TABLE records {name} %s"
    house.say(f"add {item} to my to do list")
    assert "DROP TABLE records {name} %s" in house.say("what's on my to do list")


def test_a_list_that_the_hub_has_is_kept_there(house, hub):
    house.script("""
        add mow the lawn to my garden list -> Added mow the lawn to your garden list.
        what's on the garden list -> Your garden list has one item: weed the beds.
        cross weed the beds off the garden list -> Took weed the beds off your garden list.
    """)
    assert hub.calls[0] == ("add_item", "todo.garden", {"item": "mow the lawn"})
    assert hub.calls[-1] == ("update_item", "todo.garden", {"item": "weed the beds", "status": "completed"})
