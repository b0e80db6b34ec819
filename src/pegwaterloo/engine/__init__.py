"""Rules and search. Nothing here touches a clock, a file or a terminal."""
