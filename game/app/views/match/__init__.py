"""The screens of a race between players: the lobby, a round, the scoreboard and the podium."""
