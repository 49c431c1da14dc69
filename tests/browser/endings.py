"""Takes a real game to just before its end, because each move in a browser is slow."""


def skip_to_the_ending(server, *screens, moves_left=2, hinted=False, scripts=True):
    """Plays on for everyone at the screens' table, and leaves people their last moves."""
    call = f"play_on({screens[0].token!r}, {moves_left}, {hinted})"
    server.run(f"from tests.browser.staging import play_on; {call}")
    for screen in screens:
        screen.page.reload()
        if scripts:
            screen.at_table()
